"""The recap leads with what mattered, and each reader gets only what they may see."""

from datetime import timedelta
from functools import partial

from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from campaigns.journal.writing import write_as
from campaigns.viewer import Viewer
from rolls.models import PendingLoss
from rolls.turns import fights
from tests.case.preparing import prepare
from tests.table import operative, text_of


def end_session(table):
    return table.gm.post("improve", number=table.now().session_number)


def story(table, person=None):
    campaign = table.now()
    recap = campaign.played.recap(Viewer(campaign, person.seat if person else None))
    return recap.story_of(recap.session)


def told(table, person=None):
    return [f"{each.stamp}: {each.text}" for each in story(table, person).highlights]


def break_down(person):
    """From SAN 50 to their Breaking Point of 45, in two losses too small to drive them mad."""
    for _ in range(2):
        person.do("test-sanity", loss="1/3", source="unnatural", dice=[72])
        if PendingLoss.objects.exists():
            person.do("take-loss")


def hard_evening(table):
    okafor = table.okafor
    okafor.roll("search", 11)
    okafor.roll("forensics", 90)
    for _ in range(2):
        okafor.do("step-bond", okafor.character.bonds.get(name="Sister"), step=-1)
    break_down(okafor)
    table.gm.post(
        "change-line",
        okafor.character,
        "disorders",
        okafor.character.disorders.get(),
        "name",
        value="Insomnia",
    )
    table.gm.post("award", who=table.reyes.character.id, what="resource:HP", value=-table.reyes.has("HP"))


def test_it_leads_with_what_mattered(table):
    hard_evening(table)
    assert told(table, table.gm) == [
        "Dead: Reyes",
        "Breaking Point: Okafor",
        "Disorder: Okafor: Insomnia",
        "Bond: Okafor: Sister 10 → 8",
        "Critical: Okafor: Search (11)",
    ]
    assert told(table, table.okafor) == told(table, table.gm)


def test_the_rest_of_the_table_gets_only_what_it_may_know(table):
    hard_evening(table)
    end_session(table)
    public = ["Dead: Reyes", "Breaking Point: Okafor", "Critical: Okafor: Search (11)"]
    assert told(table, table.reyes) == told(table) == public
    for text in text_of(table.reyes.get("recap")), story(table).text:
        assert not any(word in text for word in ("Sister", "Insomnia", "6 SAN", "Forensics"))
    assert "Lost 6 SAN Improved Forensics" in text_of(table.okafor.get("recap"))


def test_hidden_san_and_npcs_stay_out(table):
    table.campaign.hide_sanity = True
    table.campaign.save(update_fields=["hide_sanity"])
    guard = table.add(operative("Guard", npc=True))
    break_down(table.okafor)
    table.gm.post("change-resource", guard, resource="HP", step=-guard.resources.get(name="HP").current)
    assert told(table, table.gm)[:2] == ["Dead: Guard", "Breaking Point: Okafor"]
    assert told(table, table.reyes) == told(table) == []
    assert "6 SAN" not in story(table, table.okafor).text
    pasted = text_of(table.gm.get("recap-part", "story")).partition("As text")[2]
    assert "Guard" not in pasted
    assert "Breaking" not in pasted


def test_what_was_undone_is_left_out(table):
    table.gm.undo(table.okafor.roll("search", 11))
    assert story(table, table.gm).is_empty


def test_previously_is_the_gm_s_until_it_is_shown(table):
    end_session(table)
    assert "Write it first" in table.gm.refused("tell-previously", 1, told="on")
    table.gm.post("save-previously", 1, text="the door & *lock* ||key||")
    assert story(table).previously == ""
    table.gm.post("tell-previously", 1, told="on")
    for text in table.okafor.part("case-head"), text_of(table.okafor.get("recap")):
        assert "Previously: the door & lock" in text
    assert "Previously… the door & lock" in table.okafor.part("greeting")
    assert "key" not in story(table).text + table.okafor.part("case-found", words="door")
    table.gm.post("tell-previously", 1)
    assert "door" not in table.okafor.part("case-head") + table.okafor.part("greeting") + story(table).text


def test_the_recap_greets_each_player_until_they_put_it_away(table):
    okafor = table.okafor
    assert okafor.part("greeting") == ""
    end_session(table)
    okafor.post("put-recap-away", 1)
    assert okafor.part("greeting") == ""
    assert "Take my sheet home Read the recap" in table.reyes.part("greeting")
    table.gm.post("save-previously", 1, text="A door")
    table.gm.post("tell-previously", 1, told="on")
    assert "A door" in okafor.part("greeting")
    okafor.post("put-recap-away", 1)
    assert okafor.part("greeting") == ""


def test_put_away_on_the_night_it_greets_them_again_next_time(table):
    end_session(table)
    table.okafor.post("put-recap-away", 1)
    table.campaign.ended_sessions.update(ended=F("ended") - timedelta(days=7))
    table.campaign.entries.update(created=F("created") - timedelta(days=7))
    assert "session 1" in table.okafor.part("greeting")
    table.okafor.post("put-recap-away", 1)
    assert table.okafor.part("greeting") == ""


def test_more_rolls_cost_no_more_queries(table):
    def queries():
        for die in 11, 50, 99:
            table.okafor.roll("search", die)
        with CaptureQueriesContext(connection) as made:
            table.reyes.get("recap")
        return len(made)

    queries()  # the first page also renews the sign-in
    assert queries() == queries()


def test_a_fight_is_named_to_the_gm_alone(table):
    write_as(table.gm.seat, partial(fights.start_fight, name="Ambush", characters=[]))
    write_as(table.gm.seat, fights.end_fight)
    assert (told(table, table.gm), told(table)) == (["Fight: Ambush, 1 round"], ["Fight: 1 round"])


def test_the_tables_recap_names_the_handouts_that_everyone_has_as_they_are_called_now(table):
    gm = table.gm
    shown, private, withdrawn = (prepare(table, title) for title in ("Knife", "Letter", "Map"))
    gm.post("show-handout", shown)
    gm.post("show-handout", private, who=[table.okafor.character.id])
    gm.post("show-handout", withdrawn)
    gm.post("take-handout-back", withdrawn)
    gm.post("change-handout", shown, title="Blade")
    assert [each.text for each in story(table).highlights] == ["Blade"]
    assert [each.text for each in story(table, table.okafor).highlights] == ["Blade", "Letter"]


def test_a_fight_that_is_still_running_is_told_of_unless_it_was_undone(table):
    start = write_as(table.gm.seat, partial(fights.start_fight, name="Ambush", characters=[]))
    table.gm.post("undo", start)
    assert told(table) == []
    write_as(table.gm.seat, partial(fights.start_fight, name="Ambush", characters=[]))
    end_session(table)
    assert told(table, table.gm) == ["Fight: Ambush, not over by round 1"]
    assert told(table) == ["Fight: Not over by round 1"]
