"""The fallen, their successors, and the chart of a life."""

import re

from campaigns.viewer import Viewer
from games.percentile.lives.chart import Chart
from games.percentile.lives.life import life_of
from screens.display import Display
from tests.play.test_history import end
from tests.table import operative, text_of


def spend(table, person, resource, left=0):
    amount = left - person.has(resource)
    return table.gm.post("change-resource", person.character, resource=resource, step=amount)


def hide_sanity(table):
    table.campaign.__class__.objects.filter(id=table.campaign.id).update(hide_sanity=True)


def life(table, person, reader=None):
    return life_of(Viewer(table.now(), (reader or person).seat), person.now())


def news_for(table, person):
    return Viewer(table.now(), person.seat).entries().count()


def test_the_dead_leave_the_party_and_an_undo_brings_them_back(table):
    death = spend(table, table.okafor, "HP")
    assert "Okafor" not in table.gm.part("party") + table.gm.part("who-has")
    assert re.search(r'data-stale="[^"]*\bcharacter\b', death.content.decode())
    assert "Okafor Dead" in table.gm.part("mourned")
    assert "Okafor is dead. Epitaph and successor" in table.okafor.part("prompts")
    assert "The fallen Okafor session 1 Dead" in table.reyes.part("memorial")
    table.gm.undo(death)
    assert "Okafor" in table.gm.part("party")
    assert table.reyes.part("memorial") == table.gm.part("mourned") == ""


def test_other_pages_hear_of_a_death_and_not_of_a_wound(table):
    before = news_for(table, table.reyes)
    spend(table, table.okafor, "HP", left=5)
    assert news_for(table, table.reyes) == before
    spend(table, table.okafor, "HP")
    assert news_for(table, table.reyes) == before + 1


def test_an_epitaph_is_for_the_fallen_and_the_whole_table_reads_it(table):
    okafor, words = table.okafor, "<b>Held</b> the door."
    assert "still with us" in okafor.refused("write-epitaph", okafor.character, epitaph=words)
    spend(table, okafor, "HP")
    assert "at most 200" in okafor.refused("write-epitaph", okafor.character, epitaph="x" * 201)
    written = okafor.do("write-epitaph", epitaph=words)
    assert words in table.reyes.part("memorial")
    assert words in table.reyes.part("journal")
    okafor.undo(written)
    assert words not in table.reyes.part("memorial")


def test_while_san_is_hidden_the_table_is_not_told_of_the_lost(table):
    hide_sanity(table)
    before = news_for(table, table.reyes)
    spend(table, table.okafor, "SAN")
    table.okafor.do("write-epitaph", epitaph="Saw too much.")
    assert (table.reyes.part("memorial"), news_for(table, table.reyes)) == ("", before)
    assert "Lost Saw too much." in table.okafor.part("memorial")
    assert "Okafor is lost" in table.okafor.part("prompts")
    assert "Okafor" not in table.gm.part("party")


def test_a_successor_is_unknown_until_offered_and_then_takes_over(table):
    okafor = table.okafor
    spend(table, okafor, "HP")
    before = news_for(table, okafor)
    table.gm.post("make-successor")
    held = table.campaign.characters.get(hidden=True)
    assert news_for(table, okafor) == before
    assert held.name not in okafor.part("farewell") + text_of(okafor.get("lobby")) + table.gm.part("party")
    okafor.refused("claim", held)
    end(table)
    assert "Okafor" in table.gm.part("mourned")
    table.gm.post("offer-successor", held)
    assert f"Play {held.name}" in okafor.part("farewell")
    okafor.post("claim", held)
    assert okafor.get("campaign").url == okafor.path("sheet", held)
    assert table.gm.part("mourned") == ""
    assert "Okafor" in table.gm.part("memorial")


def test_only_one_who_is_free_can_be_held_back(table):
    assert "not free to claim" in table.gm.refused("hold-ready", table.reyes.character)
    tanaka = table.add(operative("Tanaka"))
    held = table.gm.post("hold-ready", tanaka)
    assert "Tanaka" not in text_of(table.reyes.get("lobby"))
    table.gm.undo(held)
    assert "Play Tanaka" in text_of(table.reyes.get("lobby"))


def test_a_chart_ends_at_the_sheet_after_an_earlier_loss_is_undone(table):
    okafor = table.okafor
    spend(table, okafor, "SAN", left=49)
    end(table)
    earlier = spend(table, okafor, "SAN", left=47)
    spend(table, okafor, "SAN", left=46)
    assert life(table, okafor).san.by_session == [50, 49, 46]
    table.gm.undo(earlier)
    assert life(table, okafor).san.by_session == [50, 49, okafor.has("SAN")] == [50, 49, 48]


def test_a_chart_follows_bonds_that_are_renamed_added_and_removed(table):
    okafor = table.okafor
    sister, choir = okafor.character.bonds.all()
    end(table)
    okafor.do("change-line", "bonds", sister, "score", value=7)
    okafor.do("change-line", "bonds", sister, "name", value="Ada")
    okafor.do("remove-line", "bonds", choir)
    okafor.do("add-line", "bonds", name="Dog", number=5)
    assert "Ada 10 → 7 Dog 5 Choir 4 → gone" in okafor.part("life")
    assert life(table, okafor).bonds[1].steps[0].time > 2


def test_turning_points_are_marked_in_their_sessions(table):
    okafor = table.okafor
    spend(table, okafor, "HP", left=2)
    end(table)
    spend(table, okafor, "HP")
    end(table)
    lived = life(table, okafor)
    marked = [(each.session, each.moment.stamp) for each in lived.turning_points]
    assert (marked, lived.sessions) == ([(1, "unconscious"), (2, "dead")], range(1, 3))
    assert [pin.x < 180 for pin in Chart(lived).pins] == [True, False]


def test_a_players_chart_does_not_depend_on_hidden_san(table):
    hide_sanity(table)
    okafor = table.okafor
    end(table)
    okafor.do("set-rating", okafor.rating("Search"), value=45)
    before = okafor.get("sheet-part", okafor.character, "life").content
    spend(table, okafor, "SAN", left=48)
    table.gm.post("set-detail", okafor.character, "breaking_point", value=30)
    assert okafor.get("sheet-part", okafor.character, "life").content == before
    assert not re.search(r"SAN|Breaking", okafor.part("life"))
    assert life(table, okafor, table.gm).san.by_session == [50, 48]


def test_nothing_more_is_asked_of_the_dead(table):
    spend(table, table.okafor, "SAN", left=44)
    assert "To what?" in table.okafor.part("prompts")
    spend(table, table.okafor, "HP")
    assert "To what?" not in table.okafor.part("prompts")


def test_in_the_recap_a_player_sees_only_their_own_life(table):
    spend(table, table.okafor, "SAN", left=44)
    assert "SAN 50 → 44" in text_of(table.okafor.get("recap-part", "charts"))
    assert "Okafor" not in text_of(table.reyes.get("recap-part", "charts"))


def test_the_dead_stay_on_the_wall_until_they_have_a_successor(table):
    def wall():
        return [character.name for character, _plight in Display(Viewer(table.now(), None)).cast]

    spend(table, table.okafor, "HP")
    assert wall() == ["Okafor", "Reyes"]
    table.add(operative("Voss"), table.okafor.seat)
    assert wall() == ["Reyes", "Voss"]


def test_nothing_else_ails_the_dead(table):
    spend(table, table.okafor, "WP")
    assert "No WP" in table.okafor.part("heading")
    spend(table, table.okafor, "HP")
    assert table.okafor.part("heading").endswith("Okafor Dead")
