import pytest

from campaigns.journal.writing import write_as
from campaigns.lifecycle import change_settings
from campaigns.viewer import Viewer
from games.percentile.creation.drafts import Making
from games.percentile.creation.steps import STEPS
from games.percentile.skills.skill_list import add_listing, change_listing
from sheets.models import Character, OperativeDraft
from tests.table import Table, text_of

PICKS = ["Firearms", "Dodge", "Dodge", "Stealth", "Law", "Swim", "Occult", "Craft (locksmithing)"]


def plan_of(person):
    return Making(Viewer(person.campaign, person.seat)).plan


def shown(person, step, part="choices"):
    return text_of(person.get("creation-part", step, part))


def write(person, field, text):
    return person.post("plan-text", field, **{field: text})


def plan_an_agent(person, picks=PICKS):
    person.post("plan-profession", profession="Federal Agent")
    person.post("plan-option", "federal-agent-option2")
    write(person, "federal-agent-option2", " (russian) ")
    for skill in picks:
        person.post("plan-pick", skill=skill)
    for index, name in enumerate(["Ada", "Ben", "Cy"]):
        write(person, f"bonds-{index}", name)
    write(person, "name", " <b>Zoë</b>  =1+1 ")


def landed_on(response):
    return Character.objects.get(id=response["HX-Redirect"].split("/")[-2])


def finish(person):
    return landed_on(person.post("creation-next", "details"))


def ratings(character):
    return dict(character.ratings.values_list("name", "value"))


def relist(table, key, name, base, hidden=False):
    write_as(table.gm.seat, lambda draft: change_listing(draft, key, name, base, hidden))


def test_every_choice_reaches_the_sheet(table):
    player = table.reyes
    player.post("plan-array", array=2)
    player.post("plan-stat", "POW", POW=17)
    plan_an_agent(player)
    write(player, "motivations-3", "The truth")
    write(player, "age", "41")
    player.post("plan-train", training="SCUBA", uses="Swim")
    assert all("<b>Zoë" not in player.get("creation", step.name).text for step in STEPS)
    made = finish(player)
    assert (made.name, made.profession, made.seat) == ("<b>Zoë</b> =1+1", "Federal Agent", player.seat)
    assert dict(made.resources.values_list("name", "current")) == {"HP": 12, "WP": 17, "SAN": 85}
    assert (made.operative.breaking_point, made.operative.age) == (68, "41")
    expected = {"Firearms": 70, "Dodge": 70, "Foreign Language (Russian)": 50, "Craft (Locksmithing)": 20}
    assert expected.items() <= ratings(made).items()
    assert list(made.bonds.values_list("name", "score")) == [("Ada", 9), ("Ben", 9), ("Cy", 9)]
    assert made.motivations.get().name == "The truth"
    assert dict(made.trainings.values_list("name", "uses")) == {"Lockpicks": "DEX", "SCUBA": "swim"}
    assert list(made.weapons.values_list("name", "uses", "str_bonus")) == [
        ("Medium pistol", "firearms", False),
        ("Club or baton", "melee weapons", True),
        ("Unarmed", "unarmed combat", True),
    ]
    assert not OperativeDraft.objects.exists()


def test_what_the_gm_makes_waits_to_be_claimed(table):
    plan_an_agent(table.gm)
    assert finish(table.gm).seat is None
    assert landed_on(table.gm.post("make-for-me")).seat is None
    assert "Play <b>Zoë" in text_of(table.reyes.get("lobby"))


def test_one_tap_makes_an_operative_once_and_leaves_the_plan_alone(table):
    write(table.reyes, "name", "Half made")
    first, again = (landed_on(table.reyes.post("make-for-me", request_key="tap")) for _ in range(2))
    assert first == again
    assert first.seat == table.reyes.seat
    assert first.weapons.filter(name="Unarmed").count() == 1  # beside any that its profession brings
    assert plan_of(table.reyes).name == "Half made"


def test_undoing_the_finish_brings_the_plan_back(table):
    plan_an_agent(table.reyes)
    before = plan_of(table.reyes)
    table.gm.undo(table.reyes.post("creation-next", "details"))
    assert plan_of(table.reyes) == before


def test_a_plan_is_private_and_out_of_the_feed(table):
    feed, seen = table.gm.part("journal"), Viewer(table.campaign, table.okafor.seat).entries().count()
    plan_an_agent(table.reyes)
    assert table.gm.part("journal") == feed
    assert Viewer(table.campaign, table.okafor.seat).entries().count() == seen
    assert plan_of(table.okafor).name == plan_of(table.gm).name == ""


def test_real_dice_are_kept_through_a_change_of_method_and_shown_to_the_gm(table):
    player = table.reyes
    assert player.send("plan-roll", dice=[6, 1, 6, 6])["Fieldsheet-Reply"] == "keypad"
    player.post("plan-roll", dice=[6, 1, 6, 6, 1, 1, 1, 1, *[2, 3, 4, 5] * 4])
    player.post("plan-method", method="array")
    player.post("plan-method", method="rolled")
    player.post("plan-stat", "INT", INT=18)
    assert plan_of(player).stats == {"STR": 12, "CON": 12, "DEX": 12, "INT": 18, "POW": 12, "CHA": 3}
    assert "not one of your six" in player.refused("plan-stat", "STR", STR=17)
    assert "18, 3, 12, 12, 12, 12" in table.gm.part("journal")


def test_points_are_counted_and_must_come_to_72(table):
    table.reyes.post("plan-method", method="points")
    table.reyes.post("plan-stat", "STR", STR=18)
    assert shown(table.reyes, "stats", "count") == "5 points too many"
    assert "these make 77" in table.reyes.refused("creation-next", "stats")
    assert "An earlier step needs you first. The stats must add up to 72" in shown(table.reyes, "picks")


def test_a_custom_profession_shares_out_its_points(table):
    player = table.reyes
    player.post("plan-profession", profession="custom")
    write(player, "custom_name", "Fixer")
    for skill in ["Law", "Dodge", "Drive", "Search", "Stealth", "Persuade", "HUMINT", "Disguise", "SIGINT"]:
        player.post("plan-teach", skill=skill)
    player.post("plan-teach", skill="Pilot", type="boat")
    assert shown(player, "skills", "count") == "10 of 10 skills, 0 points left"
    assert "10 skills, not 11" in player.refused("plan-teach", skill="Swim")
    assert "stops at 60" in player.refused("plan-teach", skill="Law", rating="61")
    player.post("plan-teach", skill="law", rating=" 50% ")
    assert "400 points to add, not 410" in player.refused("creation-next", "skills")
    player.post("plan-teach", skill="Pilot (BOAT)", dropped="on")
    player.post("plan-bonds", bonds=2)
    assert shown(player, "skills", "count") == "9 of 10 skills, 80 points left"


@pytest.mark.parametrize(
    ("route", "data", "reason"),
    [
        ("plan-pick", {"skill": "Firearms"}, "Firearms would be 90; bonus picks stop at 80"),
        ("plan-pick", {"skill": "Unnatural"}, "cannot go on Unnatural"),
        ("plan-pick", {"skill": "Pilot"}, "Pilot needs a type"),
        ("plan-pick", {"skill": "Pilot", "type": "x" * 41}, "at most 40 characters"),
        ("plan-train", {"training": "Stitching", "uses": "surgery"}, "rated 1 or more"),
        ("plan-profession", {"profession": "Wizard"}, "Choose a profession"),
    ],
)
def test_a_choice_that_breaks_a_rule_is_refused_with_it(table, route, data, reason):
    plan_an_agent(table.reyes, picks=["Firearms"])
    assert reason in table.reyes.refused(route, **data)


def test_going_back_to_another_profession_loses_nothing(table):
    player = table.reyes
    plan_an_agent(player)
    assert "only 8 bonus picks" in player.refused("plan-pick", skill="Ride")
    before = plan_of(player)
    player.post("plan-profession", profession="Special Operator")
    assert "Go to" not in shown(player, "details")
    player.post("plan-profession", profession="Federal Agent")
    assert plan_of(player) == before
    assert player.get("create")["Location"] == player.path("creation", "skills")


def test_a_pick_made_illegal_by_going_back_can_be_taken_back(table):
    player = table.reyes
    plan_an_agent(player, picks=["Athletics", "Athletics"])
    player.post("plan-profession", profession="Special Operator")
    assert "Athletics would be 100" in player.refused("creation-next", "picks")
    player.post("plan-unpick", skill="athletics")
    assert shown(player, "picks", "count") == "7 picks left"


def test_the_campaigns_own_skill_list_is_used(table):
    relist(table, "firearms", "Guns", 20)
    relist(table, "stealth", "Stealth", 35)
    relist(table, "forensics", "Forensics", 0, hidden=True)
    relist(table, "foreign language", "Tongue", 0)
    write_as(table.gm.seat, lambda draft: add_listing(draft, "Hacking", 15, "", False))
    plan_an_agent(table.reyes, picks=["Guns", "Hacking", *PICKS[2:]])
    relist(table, "firearms", "Shooting", 20)
    assert "Forensics" not in shown(table.reyes, "picks") + shown(table.reyes, "profession")
    expected = {"Shooting": 70, "Hacking": 35, "Stealth": 55, "Forensics": 0, "Tongue (Russian)": 50}
    assert expected.items() <= ratings(finish(table.reyes)).items()


def test_picks_on_a_skill_since_hidden_are_given_back(table):
    plan_an_agent(table.reyes)
    relist(table, "dodge", "Dodge", 30, hidden=True)
    assert shown(table.reyes, "picks", "count") == "2 picks left"


def test_hidden_san_is_not_shown_to_a_player(table):
    write_as(table.gm.seat, lambda draft: change_settings(draft, hide_sanity=True))
    assert "SAN" in shown(table.gm, "stats")
    assert "SAN" not in shown(table.reyes, "stats")


def test_starting_again_forgets_the_plan(table):
    write(table.reyes, "name", "Ines")
    table.reyes.post("plan-discard")
    assert plan_of(table.reyes).name == ""


def test_the_pool_game_has_no_guided_creation(db):
    gm = Table("pool").gm
    replies = [gm.get("create"), gm.get("creation", "stats"), gm.send("make-for-me"), gm.send("plan-roll")]
    assert {reply.status_code for reply in replies} == {404}
