"""Home scenes on the panel and on a sheet."""

from dataclasses import replace
from typing import Any

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.journal.item import Item
from games.percentile.combat.able import bar_to, those_able
from games.percentile.home import scenes, stories
from games.percentile.home.facts import story_told_after
from games.percentile.home.offers import AtHome, Returned
from rolls.turns.fights import is_fighting
from rules.percentile.ability import Activity
from rules.percentile.skills import TRAINING_SUGGESTIONS, shown_name
from rules.text import sort_key
from screens.panel import Panel
from screens.screen import Part, Screen
from screens.sheet import Sheet
from sheets.models import Bond, Character, Rating

_ROWS = ("homescene", "extrascene", "character", "condition", "san", "operative", "bond", "disorder", "stat")
_OF_ANYONE = " ".join(["homecoming", *_ROWS])
_OF_THIS_SHEET = " ".join(["homecoming", *(f"{row}:{{id}}" for row in (*_ROWS, "rating", "heldlore"))])


def _choosing(screen: Screen, character: Character) -> dict[str, Any]:
    """Empty unless this Operative has a home scene to play."""
    homecoming = scenes.homecoming_of(screen.campaign)
    if not homecoming or character.is_npc or character.retired or bar_to(character, Activity.IMPROVE):
        return {}
    at_home = AtHome(character, Returned(screen.viewer, homecoming, [character]))
    if not at_home.has_scene_left:
        return {}
    return {"home": at_home}


def _pursuing(screen: Screen, character: Character) -> dict[str, Any]:
    """A dialog for one pursuit is not found, and so closes, once that can no longer be played."""
    context = _choosing(screen, character)
    if not (asked := screen.asked("pursuit")):
        return context
    for offer in context["home"].offers if context else ():
        if offer.pursuit == asked:
            return context | {"offer": offer, "suggestions": TRAINING_SUGGESTIONS}
    raise Http404


def _telling(sheet: Sheet) -> dict[str, Any]:
    scene = stories.scene_of(sheet.character, sheet.asked("scene"))
    return {"scene": scene, "story": story_told_after(scene) if scene else ""}


def _party(panel: Panel) -> dict[str, Any]:
    homecoming = scenes.homecoming_of(panel.campaign)
    if not homecoming:
        return {"fighting": is_fighting(panel.campaign)}
    returned = Returned(panel.viewer, homecoming, those_able(panel.party, Activity.IMPROVE))
    rows = [
        (
            AtHome(character, returned),
            [
                (Item(scene.entry, panel.viewer), story_told_after(scene.entry))
                for scene in returned.attendance.played_by(character)
            ],
        )
        for character in returned.characters
    ]
    waiting = [home for home, _played in rows if home.has_scene_left and home.character.seat_id]
    return {"is_open": True, "rows": rows, "outstanding": len(waiting)}


def _award(panel: Panel) -> dict[str, Any]:
    ratings = Rating.objects.filter(character__in=panel.party).values_list("key", "name")
    skills = {key: shown_name(key, name) for key, name in ratings}
    unbroken = Bond.objects.filter(character__in=panel.party, score__gt=0)
    bonds = [(each, [bond for bond in unbroken if bond.character_id == each.id]) for each in panel.party]
    return {
        "skills": sorted(skills.items(), key=lambda skill: sort_key(skill[1])),
        "bonds_of": [(character, living) for character, living in bonds if living],
    }


PANEL = {
    "award": replace(
        Panel.parts["award"], template="percentile/home/award.html", watch="character bond", context=_award
    ),
    "home-scenes": Part(
        "percentile/home/party.html", f"{_OF_ANYONE} resource fight kind:home-story", context=_party
    ),
    "pursuit": Part(
        "percentile/home/pursuit.html",
        _OF_ANYONE,
        dialog=_("{screen.chosen.name} at home"),
        context=lambda panel: _pursuing(panel, panel.chosen),
    ),
}
SHEET = {
    "home-story": Part("percentile/home/story.html", dialog=_("At home"), context=_telling),
    "home-scene": Part(
        "percentile/home/choosing.html",
        _OF_THIS_SHEET,
        while_shown="resource:{id}",
        context=lambda sheet: _choosing(sheet, sheet.character),
    ),
    "pursuit": Part(
        "percentile/home/pursuit.html",
        _OF_THIS_SHEET,
        dialog=_("At home"),
        context=lambda sheet: _pursuing(sheet, sheet.character),
    ),
}
