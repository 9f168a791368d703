"""Characters' colours, and who is shown and ticked."""

import re

from django.urls import reverse

from sheets.models.character import Colour
from tests.table import operative, text_of


def ticked(response):
    return set(re.findall(r'name="who"\s+value="(\w+)"\s+checked', response.content.decode()))


def test_a_partys_colours_differ_and_npcs_take_none(table):
    assert table.add(operative("Guard", npc=True)).colour == ""
    table.okafor.do("set-colour", value="violet")
    for number in range(len(Colour) - 2):
        table.add(operative(f"Recruit {number}"))
    party = table.campaign.characters.filter(is_npc=False)
    assert sorted(each.colour for each in party) == sorted(Colour.values)


def test_only_a_listed_colour_is_taken(table):
    assert "tartan" in table.okafor.refused("set-colour", table.okafor.character, value="tartan")


def test_an_unclaimed_character_is_not_ticked_for_a_call(table):
    table.add(operative("Spare"))
    played = {table.okafor.character.id, table.reyes.character.id}
    assert ticked(table.gm.get("panel-part", "task", key="search")) == played
    assert ticked(table.gm.get("panel-part", "san")) == played


def test_the_display_shows_the_party_and_nothing_that_is_only_prepared(table):
    table.add(operative("Spare"))
    table.add(operative("Guard", npc=True))
    table.gm.post("set-display-link", wanted="on")
    shown = table.anonymous.client.get(reverse("display-part", args=[table.now().display_token, "party"]))
    assert text_of(shown) == "Okafor Reyes"
