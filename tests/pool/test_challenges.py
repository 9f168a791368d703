import pytest

from tests.pool.cast import amounts, roll, waiting
from tests.table import text_of

START = [3, 4, 2]  # Focus, Endurance, Gear


def set_gear(person, value):
    person.do("change-resource", resource="Gear", how="set", value=value)


def test_a_success_waits_for_the_choice_of_effects(table):
    wren = table.wren
    assert "Beaten" in text_of(roll(wren, [1, 3, 4, 6]))
    assert amounts(wren) == START
    assert wren.get("sheet-part", wren.character, "choice").content.count(b" checked") == 1
    wren.do("finish-challenge", waiting(wren), chosen=[0])
    assert amounts(wren) == [4, 4, 2]
    assert waiting(wren) is None
    assert "Critical: The thrill of it (gain 1 Focus)" in table.gm.part("journal")


@pytest.mark.parametrize(
    ("skill", "needs", "dice", "after"),
    [
        ("Rigging", 2, [1, 2, 2, 3], [3, 2, 2]),
        ("Rigging", 2, [1, 2, 2, 6], [4, 2, 2]),
        ("Lore", 3, [2, 2, 6, 6], [2, 4, 2]),
    ],
)
def test_a_failure_triggers_everything_at_once(table, skill, needs, dice, after):
    assert "Failed" in text_of(roll(table.wren, dice, skill, needs))
    assert amounts(table.wren) == after
    assert waiting(table.wren) is None


def test_an_effect_in_words_reaches_the_conductor(table):
    roll(table.wren, [2, 2, 6, 6], "Lore", 3)
    assert "The Conductor names an extra benefit" in table.gm.part("journal")


def test_an_upgrade_can_be_declined(table):
    roll(table.wren, [2, 2, 4, 5])
    assert "Spend 1 Gear" in table.wren.part("choice")
    table.wren.do("finish-challenge", waiting(table.wren))
    assert amounts(table.wren) == [3, 3, 2]


def test_no_upgrade_is_offered_that_cannot_be_paid(table):
    set_gear(table.wren, 1)
    assert "Failed" in text_of(roll(table.wren, [1, 2, 4, 4]))
    assert amounts(table.wren) == [3, 3, 1]


def test_gear_spent_while_the_offer_waits_cannot_be_spent_again(table):
    wren = table.wren
    roll(wren, [2, 2, 4, 5])
    set_gear(wren, 0)
    assert "Spend" not in wren.part("choice")
    assert "not on offer" in wren.refused("upgrade", wren.character, waiting(wren), positions="2")


@pytest.mark.parametrize("step", range(3))
def test_one_undo_of_any_step_gives_back_the_whole_challenge(table, step):
    wren = table.wren
    steps = [roll(wren, [2, 2, 4, 5]), wren.do("upgrade", waiting(wren), positions="2")]
    steps.append(wren.do("finish-challenge", waiting(wren), chosen=[0]))
    assert amounts(wren) == [3, 3, 1]
    wren.undo(steps[step])
    assert amounts(wren) == START
    assert waiting(wren) is None
    assert "re-roll" in text_of(roll(wren, [5, 5, 3, 3]))


def test_a_waiting_challenge_blocks_another_and_the_conductor_can_finish_it(table):
    wren = table.wren
    roll(wren, [1, 3, 4, 6])
    assert "still waits" in wren.refused("challenge", wren.character, skill="Lore", needs=1)
    assert "Critical: The thrill of it" in table.gm.part("waiting")
    finished = table.gm.post("finish-challenge", wren.character, waiting(wren), chosen=[0, 1])
    assert amounts(wren) == [4, 3, 2]
    assert "Only the Conductor" in wren.refused("undo", finished["Fieldsheet-Entry"])


def test_a_late_tap_on_the_upgrade_question_does_not_answer_the_next(table):
    wren = table.wren
    roll(wren, [2, 2, 4, 5])
    offer = waiting(wren)
    wren.do("upgrade", offer, positions="2")
    assert "already been made" in table.gm.refused("finish-challenge", wren.character, offer)


@pytest.mark.parametrize(
    ("skill", "data", "count"),
    [
        ("Rigging", {}, 4),
        ("Rigging", {"competence": "off"}, 1),
        ("Charm", {}, 1),
        ("Charm", {"help_dice": 2}, 3),
    ],
)
def test_the_keypad_asks_for_the_whole_pool(table, skill, data, count):
    table.wren.post("choose-dice", own="on")
    assert f"{count}D6" in text_of(
        table.wren.send("challenge", table.wren.character, skill=skill, needs=1, **data)
    )


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ({"needs": ""}, "how many Successes"),
        ({"help_dice": 27}, "31 dice"),
        ({"skill": "Flying"}, "no skill"),
    ],
)
def test_bad_terms_are_refused(table, data, reason):
    assert reason in table.wren.refused(
        "challenge", table.wren.character, **{"skill": "Lore", "needs": 1} | data
    )


def test_a_proposal_is_answered_with_a_number_and_only_the_conductor_undoes_the_roll(table):
    wren, gm = table.wren, table.gm
    wren.do("propose", skill="rigging")
    assert "Wren proposes Rigging 4 dice Needs 1 · 94%" in gm.part("waiting")
    gm.post("call-for-challenge", who=wren.character.id, skill="Rigging", needs=2, help_dice=2)
    assert "proposes" not in gm.part("waiting")
    assert "6 dice: 89%" in wren.part("prompts")
    wren.do("answer", wren.character.asks.get(), dice=[1, 3, 4, 6, 3, 3])
    finished = wren.do("finish-challenge", waiting(wren), chosen=[0])
    assert "Only the Conductor" in wren.refused("undo", finished["Fieldsheet-Entry"])
    gm.undo(finished)
    assert amounts(wren) == START
    assert "The Conductor asks" in wren.part("prompts")


def test_the_odds_follow_the_options(table):
    wren = table.wren
    set_gear(wren, 1)
    assert "Needs 2 · 62% 73% with Gear" in wren.part("skills")
    assert "Competent · 1 die" in wren.part("skills", competence="off")
    assert "Allround only 1 die" in wren.part("odds", skill="Rigging")
    assert "Wren 6 dice" in table.gm.part("task-odds", skill="Rigging", help_dice=2)


def everything_seen_by(person):
    return [person.part(name) for name in ("vitals", "skills", "choice", "result", "journal", "history")]


def test_a_secret_challenge_changes_nothing_until_the_conductor_applies_it(table):
    wren, gm = table.wren, table.gm
    before = everything_seen_by(wren)
    who = [wren.character.id, table.ibsen.character.id]
    rolled = gm.post("challenge-in-secret", who=who, skill="Rigging", needs=2, dice=[1, 1, 2, 2, 3])
    gm.post("finish-challenge", table.ibsen.character, waiting(table.ibsen), drop="on")
    assert everything_seen_by(wren) == before
    assert "already been made" in wren.refused("finish-challenge", wren.character, waiting(wren))
    roll(wren, [5, 5, 3, 3])
    applied = gm.post("finish-challenge", wren.character, waiting(wren))
    assert amounts(wren) == [3, 2, 2]
    assert "Effects of Rigging" in wren.part("journal")
    assert "Undo those first" in gm.refused("undo", rolled["Fieldsheet-Entry"])
    gm.undo(applied)
    gm.undo(rolled)
    assert (amounts(wren), waiting(wren), waiting(table.ibsen)) == (START, None, None)


def test_a_player_who_rolls_in_secret_learns_nothing_until_it_is_revealed(table):
    rolled = roll(table.wren, [1, 2, 2, 3], secret="on")
    assert "Failed" not in text_of(rolled)
    assert b"waitingchallenge" not in rolled.content
    assert amounts(table.wren) == START
    table.gm.post("reveal", rolled["Fieldsheet-Entry"])
    assert "Failed" in table.ibsen.part("journal")


def test_others_see_the_roll_but_not_the_resources(table):
    roll(table.wren, [1, 2, 2, 3])
    assert "2 × Fumble" in table.ibsen.part("journal")
    assert "4 → 2" not in table.ibsen.part("journal")


def test_the_session_ends_with_the_chosen_refill_and_a_recap(table):
    wren = table.wren
    roll(wren, [1, 3, 4, 6])
    wren.do("finish-challenge", waiting(wren), chosen=[0])
    assert "Refill Gear Ibsen 2 → 3 Wren 2 → 3" in table.gm.part("end")
    ended = table.gm.post("refill", number=1, refill=["Focus", "Gear"])
    assert amounts(wren) == [5, 4, 3]
    assert "already ended" in table.gm.refused("refill", number=1)
    assert "Rolls 1 of 1 succeeded Criticals Rigging Regained 1 Focus" in text_of(table.gm.get("recap"))
    assert "Regained" not in text_of(table.gm.get("recap", session=2))
    table.gm.undo(ended)
    assert amounts(wren) == [4, 4, 2]


def test_a_call_shows_how_its_challenge_ended(table):
    wren, gm = table.wren, table.gm
    gm.post("call-for-challenge", who=wren.character.id, skill="Rigging", needs=2)
    wren.do("answer", wren.character.asks.get(), dice=[2, 3, 4, 4])
    assert "Wren 1 upgrade offered" in gm.part("waiting")
    upgraded = wren.do("upgrade", waiting(wren), positions="2")
    assert "Wren 2 beaten" in gm.part("waiting")
    gm.undo(upgraded)
    assert "Wren waiting" in gm.part("waiting")


def test_the_table_display_shows_public_challenges_only(table):
    table.gm.post("set-display-link", wanted="on")
    roll(table.wren, [1, 2, 2, 3])
    table.gm.post("challenge-in-secret", who=table.wren.character.id, skill="Lore", needs=1)
    shown = text_of(table.anonymous.client.get(f"/tv/{table.now().display_token}/"))
    assert "Wren Rigging 1 2 2 3 Failed Fumble 0 of 2 Successes" in shown
    assert "Lore" not in shown
    assert "4 → 2" not in shown


def test_real_dice_stay_labelled_through_each_choice(table):
    roll(table.wren, [2, 2, 4, 5])
    assert "own dice" in text_of(table.wren.do("upgrade", waiting(table.wren), positions="2"))
    assert "own dice" in text_of(table.wren.do("finish-challenge", waiting(table.wren)))


def test_the_reason_for_a_secret_challenge_stays_with_the_conductor(table):
    both = [table.wren.character.id, table.ibsen.character.id]
    rolled = table.gm.post("challenge-in-secret", who=both, skill="Charm", needs=1, reason="A spy listens")
    assert "A spy listens" in table.gm.part("journal")
    table.gm.post("reveal", rolled["Fieldsheet-Entry"])
    assert "×2 Charm" in table.wren.part("journal")
    assert "spy" not in table.wren.part("journal") + text_of(table.wren.get("export-journal"))


def test_ending_the_session_names_what_is_still_open(table):
    roll(table.wren, [1, 3, 4, 6])
    table.ibsen.do("propose", skill="Charm")
    table.gm.post("call-for-challenge", who=table.ibsen.character.id, skill="Lore", needs=2)
    open_ones = "the call for Lore, needs 2; Ibsen’s proposal of Charm; Wren’s Rigging challenge"
    assert open_ones in table.gm.part("end")


def test_the_recap_counts_repeats(table):
    for _ in range(2):
        roll(table.wren, [1, 2, 2, 3])
    assert "Fumbles Rigging × 2" in text_of(table.gm.get("recap"))


def test_a_refill_of_one_character_among_several_says_whose(table):
    table.ibsen.do("change-resource", resource="Gear", step=1)
    table.gm.post("refill", number=1, refill=["Gear"])
    assert "Wren: Gear 2 → 3" in table.gm.part("journal")
    assert "Wren: Gear" not in table.wren.part("journal")


def test_a_secret_challenge_is_told_from_an_open_one_when_the_session_ends(table):
    roll(table.wren, [1, 3, 4, 6], secret="on")
    assert "Wren’s secret Rigging challenge" in table.gm.part("end")


def test_an_offered_upgrade_says_what_it_is_for(table):
    roll(table.wren, [2, 2, 4, 5])
    assert "Rigging: 1 of 2 Successes" in table.wren.part("choice")
