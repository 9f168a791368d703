"""Words in the GM's notes become buttons that start the thing they name."""

import html
import re
from urllib.parse import unquote_plus

import pytest

from campaigns.models import Handout
from sheets.models import Encounter, EncounterFoe
from tests.pool.cast import pool_table
from tests.table import operative


def buttons(table, text):
    table.gm.post("save-campaign-note", text=text, base=getattr(table, "written", ""))
    table.written = text
    page = table.gm.get("panel-part", "notes").content.decode()
    found = re.findall(r'<button class="cue"[^>]*? hx-(?:get|post)="([^"]*)"[^>]*>([^<]*)', page)
    return {
        html.unescape(words): unquote_plus(html.unescape(path)).split("/part/")[-1] for path, words in found
    }


TASKS = {
    "Anyone who tries Search −20 finds it": {"Search −20": "task?find=Search&modifier=-20"},
    "a first aid roll at +20%.": {"first aid roll at +20%": "task?find=first aid&modifier=+20"},
    "With Forensics 40%, blood.": {"Forensics 40%": "task?find=Forensics 40&modifier="},
    "Science (Biology) 50": {"Science (Biology) 50": "task?find=Science (Biology) 50&modifier="},
    "**Russian 30**": {"Russian 30": "task?find=Russian 30&modifier="},
    "Make a CON×5 (−20)": {"CON×5 (−20)": "task?find=CON&modifier=-20"},
    "A Luck roll, then a Driving test": {
        "Luck roll": "task?find=Luck&modifier=",
        "Driving test": "task?find=Driving&modifier=",
    },
    "It costs SAN 1/1D6.": {"SAN 1/1D6": "san?loss=1/1D6&source="},
    "0/1d4 SAN from violence": {"0/1d4 SAN from violence": "san?loss=0/1D4&source=violence"},
    "Search the room. Bay 4 is at −30. They drive 40 miles. SAN 50. History 1998. Law 10:30.": {},
    "[Search −20](https://example.org)": {},
}


def test_tasks_and_shocks(table):
    assert {text: buttons(table, text) for text in TASKS} == TASKS


def test_the_forms_open_filled_in(table):
    task = table.gm.get("panel-part", "task", find="Search", modifier="-20").content.decode()
    assert 'data-key="search"' in task
    assert re.search(r'name="modifier"\s+value="-20"', task)
    shock = table.gm.get("panel-part", "san", loss="1/1D6", source="unnatural").content.decode()
    assert re.search(r'name="loss"[^>]*value="1/1D6"', shock)
    assert re.search(r'value="unnatural"\s+selected', shock)


def test_a_campaign_s_own_skill(table):
    table.gm.post("add-listing", name="Card Sharping")
    assert list(buttons(table, "Try Card Sharping +20")) == ["Card Sharping +20"]


@pytest.mark.django_db
def test_a_pool_skill():
    table = pool_table()
    assert buttons(table, "In the rigging: Rigging, needs 3, or Lore.") == {
        "Rigging, needs 3": "task?skill=Rigging&needs=3",
        "Lore": "task?skill=Lore&needs=1",
    }
    assert 'name="needs" value="3"' in table.gm.get("panel-part", "task", skill="Rigging", needs=3).text
    assert "New chapter" in table.gm.part("notes")


def test_the_names_of_handouts_and_encounters(table):
    dock = Encounter.objects.create(campaign=table.campaign, name="Loading dock")
    EncounterFoe.objects.create(encounter=dock, character=table.add(operative("Guard", npc=True)))
    report = Handout.objects.create(campaign=table.campaign, title="<Dock> & report (2)")
    assert buttons(table, "At the loading dock, the <Dock> & report (2). Unloading docks.") == {
        "loading dock": table.gm.path("start-encounter", dock),
        "<Dock> & report (2)": f"handout?id={report.id}",
    }
    assert table.gm.part("case-found", words="guard") == "Loading dock Encounter Guard"
