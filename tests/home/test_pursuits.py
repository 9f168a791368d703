"""Every row of the table of pursuits, and its worked examples. Ines has SAN 58, POW 13 and CHA 12."""

import pytest
from django.urls import reverse

from games.percentile.home.words import WORDING
from rules.percentile.home import Pursuit
from tests.home.cast import STATS, bond, give, hide_sanity, ines, pursue, stat, written
from tests.table import text_of

CRITICAL, SUCCESS, FAILURE, FUMBLE = 11, 30, 90, 99


@pytest.fixture
def home(table):
    table.gm.post("open-home")
    return table


@pytest.mark.parametrize(
    ("pursuit", "dice", "san", "on_bond"),
    [
        ("bond", [CRITICAL, 4], 1, 4),
        ("bond", [SUCCESS, 6], 0, 6),
        ("bond", [FAILURE], 0, 1),
        ("bond", [FUMBLE, 3], -1, -3),
        ("alone", [CRITICAL], 4, -1),
        ("alone", [SUCCESS, 3], 3, -1),
        ("alone", [FAILURE], 1, -1),
        ("alone", [FUMBLE, 2], -2, -1),
        ("new-bond", [CRITICAL], 0, -1),
        ("new-bond", [SUCCESS], 0, -1),
        ("new-bond", [FAILURE], 0, 0),
        ("new-bond", [FUMBLE], 0, 0),
        ("truthful-therapy", [CRITICAL], 6, -1),
        ("truthful-therapy", [SUCCESS, 5], 5, -1),
        ("truthful-therapy", [FAILURE], 1, -1),
        ("truthful-therapy", [FUMBLE], -1, -1),
        ("guarded-therapy", [CRITICAL], 4, -1),
        ("guarded-therapy", [SUCCESS, 2], 2, -1),
        ("guarded-therapy", [FAILURE], 0, -1),
        ("guarded-therapy", [FUMBLE], -1, -1),
        ("motivation", [CRITICAL, 3], 3, -1),
        ("motivation", [SUCCESS], 1, -1),
        ("motivation", [FAILURE], 0, 0),
        ("motivation", [FUMBLE], -1, 0),
    ],
)
def test_the_table(home, pursuit, dice, san, on_bond):
    player = ines(home, stats=STATS | {"CHA": 13})
    entries = home.campaign.entries.count()
    played = pursue(player, pursuit, *dice, name="Mara")
    assert home.campaign.entries.count() == entries + 1
    assert (player.has("SAN"), bond(player).score, bond(player, "Crew").score) == (58 + san, 5 + on_bond, 10)
    cured = "therapy" in pursuit and dice[0] == CRITICAL
    assert [each.cured for each in player.character.disorders.all()] == [cured, False]
    made = pursuit == "new-bond" and dice[0] in (CRITICAL, SUCCESS)
    assert [each.score for each in player.character.bonds.filter(name="Mara")] == ([7] if made else [])

    home.gm.undo(played)
    assert (player.has("SAN"), bond(player).score, player.character.bonds.count()) == (58, 5, 2)
    assert "Time alone" in player.part("home-scene")


@pytest.mark.parametrize(("before", "after"), [(63, 65), (65, 65), (70, 70)])
def test_san_gained_stops_at_pow_times_five_and_takes_none_away(home, before, after):
    player = ines(home, san=before)
    reply = pursue(player, "truthful-therapy", 12, 5)
    assert (player.has("SAN"), bond(player).score) == (after, 4)
    assert "no higher than 65" in text_of(reply)


def test_san_gained_stops_at_the_most_san_if_that_is_lower(home):
    player = ines(home, {"Unnatural": 39})
    pursue(player, "alone", CRITICAL)
    assert player.has("SAN") == 60


def test_a_bond_stops_at_cha(home):
    player = ines(home)
    pursue(player, "bond", SUCCESS, 5, on="Crew")
    assert bond(player, "Crew").score == 12


def test_a_fumble_can_reach_the_breaking_point(home):
    player = ines(home, breaking_point=56)
    reply = pursue(player, "alone", FUMBLE, 4)
    assert (player.now().operative.breaking_point, player.character.disorders.count()) == (41, 3)
    assert "Only the Administrator" in player.refused("undo", reply["Fieldsheet-Entry"])


def test_a_therapist_has_a_skill_and_may_not_believe(home):
    player = ines(home)
    assert "70% −20 = 50" in text_of(pursue(player, "truthful-therapy", 51, therapist=70, disbelieved="on"))
    assert player.has("SAN") == 59
    home.gm.post("allow-another", player.character)
    paranoia = player.character.disorders.get(name="Paranoia")
    pursue(player, "guarded-therapy", 66, therapist=70, disbelieved="on", disorder=paranoia.id)
    assert list(player.character.disorders.filter(cured=True)) == [paranoia]


def test_training_gains_only_by_failing(home):
    player = ines(home)
    pursue(player, "training", 72, 2, 3, 4, 20, first="search", second="STR")
    assert (player.rating("Search").value, stat(player, "STR"), bond(player).score) == (49, 11, 4)
    assert not player.marked("Search")


@pytest.mark.parametrize(("die", "gains"), [(CRITICAL, 0), (SUCCESS, 0), (FAILURE, 1), (FUMBLE, 1)])
def test_training_costs_one_for_each_gain(home, die, gains):
    player = ines(home)
    pursue(player, "training", die, die, first="STR", second="CON")
    assert (stat(player, "STR"), stat(player, "CON")) == (11 + gains, 12 + gains)
    assert bond(player).score == 5 - 2 * gains
    assert player.character.resources.get(name="HP").maximum == 12 + gains


def test_training_starts_a_skill_with_no_roll_and_stops_at_99(home):
    player = ines(home, {"Search": 95})
    pursue(player, "training", 1, 2, 3, 98, 6, 6, 6, first="surgery", second="search")
    assert (player.rating("Surgery").value, player.rating("Search").value, bond(player).score) == (6, 99, 3)


@pytest.mark.parametrize("key", ["unnatural", "STR", "search", "SAN", "LUCK"])
def test_what_training_cannot_raise(home, key):
    player = ines(home, {"Search": 99}, stats=STATS | {"STR": 18})
    refusal = player.refused("pursue", player.character, pursuit="training", first=key, bond=bond(player).id)
    assert "Training cannot raise" in refusal


def test_special_training_is_gained_with_no_roll(home):
    player = ines(home)
    pursue(player, "special-training", name="Caving", uses="athletics")
    assert (player.character.trainings.get().name, bond(player).score) == ("Caving", 4)


@pytest.mark.parametrize(
    ("die", "clue"),
    [(CRITICAL, "a true clue"), (SUCCESS, "a true clue"), (FAILURE, "no clue"), (FUMBLE, "a false clue")],
)
@pytest.mark.parametrize("d6", [1, 3, 6])
def test_an_old_case(home, die, clue, d6):
    player = ines(home, {"Occult": 40})
    case = {"pursuit": "old-case", "uses": "occult", "bond": bond(player).id}
    assert clue in text_of(home.gm.post("pursue", player.character, dice=[die, d6], **case))
    assert (player.has("SAN"), bond(player).score) == (58 + d6 - 3, 4)
    assert not player.marked("Occult")
    assert "clue" not in player.part("journal") + player.part("history") + player.part("result")


def test_a_player_with_real_dice_is_not_asked_for_the_secret_one(home):
    player = ines(home)
    pursue(player, "old-case", 5, uses="criminology")
    assert player.has("SAN") == 60
    assert "Correct dice" not in player.part("result")


def test_studying_a_tome_costs_a_bond_1d4(home):
    player = ines(home)
    held = give(home, written(home, "tome", san_loss="2", unnatural=3), player)
    pursue(player, "tome", 4, tome=held.id)
    assert (player.has("SAN"), player.rating("Unnatural").value, bond(player).score) == (56, 3, 1)
    home.gm.post("allow-another", player.character)
    assert "Studying a tome" not in player.part("home-scene")


def test_with_no_bond_left_there_is_no_cost(home):
    player = ines(home, bonds=[{"name": "Father", "score": 0}])
    assert "Time with a Bond" not in player.part("home-scene")
    pursue(player, "new-bond", SUCCESS, on="", name="Mara")
    assert bond(player, "Mara").score == 6


def test_the_cost_cannot_be_dodged(home):
    player = ines(home, bonds=[{"name": "Father", "score": 0}, {"name": "Crew", "score": 3}])
    for other in ("", bond(player).id, bond(home.okafor, "Sister").id):
        assert "Choose a Bond" in player.refused("pursue", player.character, pursuit="alone", bond=other)


@pytest.mark.parametrize("wp", [0, 2])
def test_wp_and_exhaustion_do_not_count(home, wp):
    player = ines(home, wp=wp, exhausted=True)
    pursue(player, "new-bond", 60, name="Mara")
    assert bond(player, "Mara").score == 6


def test_hidden_san_is_rolled_by_the_app_and_never_shown(home):
    player = ines(home)
    hide_sanity(home)
    assert "58" not in player.part("home-scene") + player.part("pursuit", pursuit="alone")
    said = text_of(pursue(player, "alone", SUCCESS)) + player.part("history")
    assert 59 <= player.has("SAN") <= 62
    assert "58" not in said
    assert "1D4" not in said
    assert "Father 5 → 4" in said


def test_the_rules_page_gives_every_pursuit(db, client):
    page = text_of(client.get(reverse("rules", args=["percentile"])))
    assert all(f"{each.name} {each.in_full}" in page for each in WORDING.values())
    assert set(WORDING) == set(Pursuit)
