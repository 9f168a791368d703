"""Who is dead or lost. It is read from the sheet, so healing, an edit or an undo brings them back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext as _

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.draft import Draft
from campaigns.journal.moments import Stamp
from campaigns.journal.trails import trail
from campaigns.journal.watching import Watcher
from campaigns.models import Audience, Campaign, Entry
from campaigns.viewer import Viewer
from games.percentile.lives.calendar import Calendar
from games.percentile.lives.facts import EpitaphWritten, FateChanged, PartyChanged
from rules.errors import Refused
from sheets.access import by_name
from sheets.models import Character, Resource

# The resource that ran out. Death comes last, since it outweighs the other.
_ENDS = {"SAN": Stamp.LOST, "HP": Stamp.DEAD}


def fates(viewer: Viewer) -> dict[str, Stamp]:
    """By id. While SAN is hidden, only the Administrator and their own player know of the lost."""
    spent = Resource.objects.filter(
        character__campaign=viewer.campaign, character__is_npc=False, name__in=_ENDS, current=0
    )
    pairs = list(spent.values_list("character", "name"))
    return {
        character_id: stamp
        for resource, stamp in _ENDS.items()
        for character_id, name in pairs
        if name == resource and (_is_public(name, viewer) or viewer.plays(character_id))
    }


def _is_public(resource: str, viewer: Viewer) -> bool:
    return resource == "HP" or not viewer.campaign.hide_sanity


@dataclass(frozen=True)
class Remembered:
    character: Character
    fate: Stamp
    session: int | None  # none for one who was imported that way
    is_own: bool  # the viewer may open their sheet


def remembered(viewer: Viewer) -> list[Remembered]:
    """The latest first. Players know only of those who were played."""
    if not (known := fates(viewer)):
        return []
    characters = viewer.campaign.characters.filter(id__in=known).select_related("operative", "seat")
    sessions = _last_sessions(viewer.campaign, known)
    found = [
        Remembered(each, known[each.id], sessions.get(each.id), viewer.plays(each.id))
        for each in by_name(characters if viewer.is_gm else characters.exclude(seat=None))
    ]
    return sorted(found, key=lambda each: -(each.session or 0))


def _last_sessions(campaign: Campaign, known: dict[str, Stamp]) -> dict[str, int]:
    """By id, the game session in which the resource that ended them last changed."""
    changed = trail([OuterRef("character")], Resource).filter(own__icontains=OuterRef("id"))
    spent = Resource.objects.filter(character__in=known, name__in=_ENDS, current=0)
    places = spent.values_list("character", "name", Subquery(changed.reverse().values("place")[:1]))
    calendar = Calendar(campaign)
    return {
        character_id: calendar.session_at(place)
        for character_id, resource, place in places
        if place and _ENDS[resource] == known[character_id]
    }


def write_epitaph(draft: Draft, character: Character, text: str) -> None:
    if character.id not in fates(draft.viewer):
        raise Refused(_("%(name)s is still with us.") % {"name": character.name}, "epitaph")
    if text == character.operative.epitaph:
        return
    table_knows = character.seat_id and character.id in fates(Viewer(draft.campaign, None))
    draft.set(character.operative, epitaph=text)
    fact = EpitaphWritten(name=character.name, text=text)
    draft.record(fact, character, audience=Audience.PUBLIC if table_knows else Audience.OWNER)


def _crossings(entry: Entry) -> list[Change]:
    changes = changes_to(Resource, entry.changes, "current")
    return [each for each in changes if each["name"] in _ENDS and 0 in (each["before"], each["after"])]


def _tell_the_table(draft: Draft, entries: Sequence[Entry]) -> None:
    """A wound is its player's business, but everybody's page must follow a death, or a return from one."""
    crossed = [change for entry in entries for change in _crossings(entry)]
    party = draft.campaign.characters.filter(is_npc=False, hidden=False).in_bulk()
    spent = [change for change in crossed if change["subject"] in party]
    if unseen := [party[each["subject"]] for each in spent if not _is_public(each["name"], draft.viewer)]:
        draft.then(partial(_tell_their_players, characters=unseen))
    if len(spent) > len(unseen):
        draft.record(PartyChanged(), audience=Audience.PUBLIC)
        draft.keep_quiet()


def _tell_their_players(draft: Draft, characters: Sequence[Character]) -> None:
    draft.record(FateChanged(), *characters)
    draft.keep_quiet()


WATCHER = Watcher(lambda entry: bool(_crossings(entry)), _tell_the_table)
