import pytest

from sheets.models import Character, Note
from tests.case.preparing import prepare
from tests.table import Person, text_of


@pytest.mark.parametrize("typed", ["45", " 45 ", "45%", "45 %", "４５", "045"])
def test_a_rating_as_people_type_it(table, typed):
    table.okafor.do("set-rating", table.okafor.rating("Search"), value=typed)
    assert table.okafor.rating("Search").value == 45


@pytest.mark.parametrize("typed", ["100", "abc", "-1", "", "4.5", "9" * 5000])
def test_a_wrong_rating_gets_a_message(table, typed):
    okafor = table.okafor
    assert "0 to 99" in okafor.refused("set-rating", okafor.character, okafor.rating("Search"), value=typed)


def test_typed_and_custom_skills_are_sorted_in(table):
    reyes = table.reyes
    reyes.do("add-skill", family="Pilot", name=" (Helicopter) ", value="30%")
    reyes.do("add-skill", name="Échecs", value=10)
    reyes.do("add-skill", name="science(biology)")
    skills = reyes.part("skills")
    places = [
        skills.index(name)
        for name in (
            "Drive",
            "Échecs",
            "Firearms",
            "Helicopter Pilot",
            "Search",
            "untrained",
            "biology Science",
        )
    ]
    assert places == sorted(places)
    assert "already" in reyes.refused("add-skill", reyes.character, name="PILOT  (helicopter)")
    assert "needs a type" in reyes.refused("add-skill", reyes.character, name="Pilot")
    assert "Every Operative" in reyes.refused("remove-skill", reyes.character, reyes.rating("Search"))


def resources(person):
    return [(each.current, each.maximum) for each in person.character.resources.all()]


def test_a_stat_moves_maximums_and_only_caps_current_values(table):
    table.reyes.roll("search", 5)
    reyes = table.reyes
    reyes.do("set-stat", "STR", value=15)
    reyes.do("set-stat", "POW", value=7)
    assert resources(reyes) == [(10, 13), (7, 7), (50, 99)]
    reyes.do("set-rating", reyes.rating("Unnatural"), value=60)
    assert resources(reyes)[2] == (39, 39)
    assert reyes.now().operative.breaking_point == 40


def test_a_new_sheet_follows_its_stats_until_values_are_typed(table):
    reyes = table.reyes
    assert reyes.post("blank-operative")["HX-Redirect"].endswith("/edit/?new")
    new = Person(
        table.campaign,
        reyes.user,
        reyes.seat,
        Character.objects.filter(seat=reyes.seat).exclude(id=reyes.character.id).get(),
    )
    assert new.rating("Unarmed Combat").value == 40
    new.do("change-resource", resource="WP", how="set", value=3)
    new.do("set-stat", "CON", value=13)
    new.do("set-stat", "POW", value=14)
    assert resources(new) == [(12, 12), (3, 14), (70, 99)]
    assert new.now().operative.breaking_point == 56


@pytest.mark.parametrize(
    ("how", "typed", "after"),
    [("lose", "4", 6), ("lose", "-4", 6), ("", "−4", 6), ("set", "3", 3), ("lose", "40", 0)],
)
def test_a_typed_change_to_hp(table, how, typed, after):
    table.reyes.do("change-resource", resource="HP", how=how, value=typed)
    assert table.reyes.has("HP") == after


def test_an_unclear_change_to_hp_is_asked_about(table):
    reyes = table.reyes
    assert "Lose 4 or gain 4?" in reyes.refused("change-resource", reyes.character, resource="HP", value="4")
    assert "at most 10" in reyes.refused(
        "change-resource", reyes.character, resource="HP", how="set", value=11
    )


def test_two_people_in_different_places_of_a_note_are_merged(table):
    okafor, gm = table.okafor, table.gm
    okafor.do("save-note", text="Bay 4\nA van")
    gm.post("save-note", okafor.character, text="Bay 5\nA van", base="Bay 4\nA van")
    okafor.do("save-note", text="Bay 4\nA red van", base="Bay 4\nA van")
    assert Note.objects.get().text == "Bay 5\nA red van"
    assert "Conflict" not in okafor.part("notes")


def test_two_people_who_change_the_same_words_again_and_again_lose_none(table):
    okafor, gm = table.okafor, table.gm
    okafor.do("save-note", text="start")
    okafor.do("save-note", text="apple", base="start")
    gm.post("save-note", okafor.character, text="birch", base="start")
    okafor.do("save-note", text="cedar", base="apple")
    gm.post("save-note", okafor.character, text="daisy", base="birch")
    shown = okafor.part("notes")
    assert "daisy Conflict" in shown
    assert all(word in shown for word in ("apple", "birch", "cedar"))
    okafor.post("settle-copy", Note.objects.get().copies.get(text="apple"), keep="on")
    assert Note.objects.get().text == "daisy\n\napple"
    assert "apple" not in okafor.part("journal")


def test_a_note_past_its_limit_is_refused(table):
    okafor = table.okafor
    assert "100000" in okafor.refused("save-note", okafor.character, text="x" * 100_001)


def test_the_campaigns_skill_list_harms_no_sheet(table):
    gm, okafor, reyes = table.gm, table.okafor, table.reyes
    okafor.roll("foreign language (russian)", 90)
    okafor.do("set-rating", okafor.rating("Ride"), value=35)
    gm.post("add-listing", name="Gambling", base=10)
    gm.post("change-listing", key="foreign language", name="Tongue")
    gm.post("change-listing", key="search", name="Search", base=30)
    hidden = gm.post("change-listing", key="ride", name="Ride", base=10, hidden="on")
    assert reyes.rating("Gambling").value == 10
    assert reyes.rating("Search").value == 20
    assert "Russian Tongue" in okafor.part("skills")
    assert okafor.marked("Foreign Language (Russian)")
    assert "Ride" in okafor.part("skills")
    assert "Ride" not in reyes.part("skills")
    gm.post("blank-operative")
    assert Character.objects.get(name="New Operative").ratings.get(key="search").value == 30
    assert "already" in okafor.refused("add-skill", okafor.character, family="Tongue", name="russian")
    gm.undo(hidden)
    assert "Ride" in reyes.part("skills")


def test_every_part_of_every_screen_renders(table):
    screens = table.campaign.played
    handout = prepare(table)
    table.gm.post("show-handout", handout)
    needs = {"handout": {"id": handout.id}}
    for name in screens.sheet.parts:
        response = table.okafor.get("sheet-part", table.okafor.character, name, **needs.get(name, {}))
        assert response.status_code == 200, name
    for name in screens.panel.parts:
        response = table.gm.get(
            "panel-part", name, character=table.okafor.character.id, key="search", **needs.get(name, {})
        )
        assert response.status_code == 200, text_of(response)
