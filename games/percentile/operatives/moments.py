"""The moments that an Operative's numbers tell by themselves, however they came to change."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.moments import Moment, Stamp
from campaigns.models import Campaign, Entry
from campaigns.viewer import Viewer
from games.percentile.combat.able import conditions_of
from rules.percentile import conditions
from sheets.models import Character, Operative, Resource


def _of_body(hp: int) -> Stamp | None:
    if conditions.is_dead(hp):
        return Stamp.DEAD
    return Stamp.UNCONSCIOUS if conditions.is_unconscious(hp) else None


def _falls(entry: Entry, name: str) -> list[Change]:
    changes = changes_to(Resource, entry.changes, "current")
    return [each for each in changes if each["name"] == name and each["after"] < each["before"]]


def from_changes(entry: Entry, viewer: Viewer) -> Iterator[Moment]:
    for fall in _falls(entry, "HP"):
        figure = _("HP %(before)d → %(after)d") % fall
        stamp = _of_body(fall["after"])
        if stamp == Stamp.DEAD:
            yield Moment(stamp, fall["subject"], figure=figure, sentence=_("This is where your file ends."))
        elif stamp and stamp != _of_body(fall["before"]):
            sentence = _("Everything goes dark. You can do nothing until you are healed or woken.")
            yield Moment(stamp, fall["subject"], figure=figure, sentence=sentence)
    public = not viewer.campaign.hide_sanity
    for fall in _falls(entry, "SAN"):
        if fall["after"] == 0 and viewer.campaign.characters.filter(id=fall["subject"], is_npc=False):
            sentence = _("Nothing is left to hold on to. Your Operative does not come back.")
            yield Moment(Stamp.LOST, fall["subject"], public, sentence=sentence)
    for change in changes_to(Operative, entry.changes, "insane"):
        if change["after"]:
            yield insanity(change["subject"], viewer)


def insanity(character_id: str, viewer: Viewer, figure: str = "") -> Moment:
    sentence = _("It is too much at once. You lose control: flee, lash out or freeze.")
    return Moment(Stamp.INSANE, character_id, not viewer.campaign.hide_sanity, figure, sentence)


def plights(campaign: Campaign, party: Sequence[Character]) -> dict[str, Stamp]:
    found, held = {}, conditions_of(party)
    for character in party:
        condition = held[character.id]
        if condition.dead:
            found[character.id] = Stamp.DEAD
        elif condition.lost and not campaign.hide_sanity:
            found[character.id] = Stamp.LOST
        elif condition.unconscious:
            found[character.id] = Stamp.UNCONSCIOUS
        elif character.operative.insane and not campaign.hide_sanity:
            found[character.id] = Stamp.INSANE
    return found
