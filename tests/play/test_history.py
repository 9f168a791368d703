"""The recap, the charts and the spreadsheet say what the sheets hold."""

import csv
import io

from tests.table import text_of


def improve(table, person, skill, die):
    """Ends the game session with that one box marked, on a real die."""
    person.post("choose-dice", own="on")
    person.do("set-mark", person.rating(skill), marked="on")
    end(table)
    person.do("roll-own-gains", dice=[die])


def end(table):
    return table.gm.post("improve", number=table.now().session_number)


def charted(table):
    return text_of(table.gm.get("recap-part", "charts"))


def test_a_renamed_skill_has_one_curve(table):
    improve(table, table.okafor, "Search", 2)
    table.gm.post("change-listing", key="search", name="Rummage", base=20)
    improve(table, table.okafor, "Search", 3)
    assert "Choir 4 Rummage 40 → 43 Game sessions" in charted(table)
    assert charted(table).endswith("Rummage 40, 41, 43")
    assert "Rummage 40 → 41" in text_of(table.gm.get("recap", session=1))


def test_a_curve_ends_at_what_the_sheet_holds(table):
    reyes = table.reyes
    improve(table, reyes, "Forensics", 3)
    reyes.do("set-rating", reyes.rating("Forensics"), value=50)
    assert "Forensics 30 → 50" in charted(table)
    end(table)
    assert charted(table).endswith("Forensics 30, 32, 50")
    table.gm.undo(table.gm.post("set-rating", reyes.character, reyes.rating("Forensics"), value=70))
    assert "Forensics 30 → 50" in charted(table)


def test_a_retired_operative_keeps_their_chart(table):
    improve(table, table.reyes, "Forensics", 3)
    table.gm.post("retire", table.reyes.character, retired="on")
    assert "Reyes Retired" in charted(table)
    assert "Forensics 30 → 32" in charted(table)


def test_dice_that_come_late_stay_with_their_session(table):
    reyes = table.reyes
    reyes.post("choose-dice", own="on")
    reyes.do("set-mark", reyes.rating("Forensics"), marked="on")
    end(table)
    assert "still awaited from Reyes" in table.gm.part("end")
    assert "From session 1: Forensics 30" in text_of(end(table))
    recaps = [text_of(table.gm.get("recap", session=number)) for number in (1, 2)]
    assert ["Forensics" in recap for recap in recaps] == [True, False]


def test_the_spreadsheet_files_the_end_of_a_session_under_that_session(table):
    improve(table, table.reyes, "Forensics", 3)
    table.okafor.roll("search", 5)
    rows = csv.DictReader(io.StringIO(table.gm.get("export-journal").content.decode("utf-8-sig")))
    sessions = {row["What"]: row["Session"] for row in rows}
    assert sessions["Session 1 ended"] == sessions["Improvement for session 1"] == "1"
    assert sessions["Search 40%"] == "2"


def test_a_renamed_resource_is_counted_once(table):
    reyes = table.reyes
    reyes.do("change-resource", resource="WP", step=-1)
    reyes.character.resources.filter(name="WP").update(name="Grit")
    reyes.do("change-resource", resource="Grit", step=-2)
    assert "Lost 3 Grit" in text_of(table.gm.get("recap"))
