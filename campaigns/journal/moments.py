"""What in an entry deserves a stamp. Moments are worked out when read, so every old entry has them too."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from django.utils.translation import pgettext_lazy

from campaigns.journal.undo import Undone
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer


class Stamp(StrEnum):
    """The gravest first."""

    DEAD = "dead"
    LOST = "lost"
    BREAKING_POINT = "breaking-point"
    INSANE = "insane"
    UNCONSCIOUS = "unconscious"
    FUMBLE = "fumble"
    CRITICAL = "critical"
    IMPROVED = "improved"

    @property
    def word(self) -> str:
        return str(_WORDS[self])

    @property
    def tone(self) -> str:
        return "good" if self in (Stamp.CRITICAL, Stamp.IMPROVED) else "bad"

    @property
    def is_grave(self) -> bool:
        return self not in (Stamp.FUMBLE, Stamp.CRITICAL, Stamp.IMPROVED)


_WORDS = {
    Stamp.DEAD: pgettext_lazy("stamp", "Dead"),
    Stamp.LOST: pgettext_lazy("stamp", "Lost"),
    Stamp.BREAKING_POINT: pgettext_lazy("stamp", "Breaking Point"),
    Stamp.INSANE: pgettext_lazy("stamp", "Temporary insanity"),
    Stamp.UNCONSCIOUS: pgettext_lazy("stamp", "Unconscious"),
    Stamp.FUMBLE: pgettext_lazy("stamp", "Fumble"),
    Stamp.CRITICAL: pgettext_lazy("stamp", "Critical"),
    Stamp.IMPROVED: pgettext_lazy("stamp", "Improved"),
}
_GRAVEST_FIRST = list(Stamp)


@dataclass(frozen=True)
class Moment:
    stamp: Stamp
    character: str  # an id
    # Whether the rest of the table may know of it. They get the stamp and the name, and nothing more.
    public: bool = True
    figure: str = ""  # as in "43 → 39"
    sentence: str = ""  # said to the character's player
    who: str = ""  # `moments_of` looks it up, unless the fact has it and has told the table


def moments_of(entry: Entry, viewer: Viewer, grave_only: bool = False) -> list[Moment]:
    """The gravest first. Any entry may be asked about: the table can know of a death and not of the wound."""
    if entry.undone or entry.kind == Undone.KIND or (entry.audience == Audience.GM and not viewer.is_gm):
        return []
    found = [*entry.fact.moments(entry, viewer), *viewer.campaign.played.moments(entry, viewer)]
    once = {
        (each.stamp, each.character): each
        for each in reversed(found)
        if each.stamp.is_grave or not grave_only
    }
    cast = _Cast(viewer, [character for _stamp, character in once])
    known = filter(None, (_as_known_to(viewer, entry, each, cast) for each in reversed(once.values())))
    return sorted(known, key=lambda each: _GRAVEST_FIRST.index(each.stamp))


@dataclass
class _Cast:
    """The names that an entry's characters have now. One query finds them all, and mostly none is needed."""

    viewer: Viewer
    ids: list[str]

    @cached_property
    def _found(self) -> list[tuple[str, str, bool, str | None]]:
        characters = self.viewer.campaign.characters.filter(id__in=self.ids)
        return list(characters.values_list("id", "name", "hidden", "seat"))

    @cached_property
    def names(self) -> dict[str, str]:
        return {each: name for each, name, _hidden, _seat in self._found}

    @cached_property
    def known_to_table(self) -> set[str]:
        """NPCs, and characters that are only prepared, have no seat."""
        return {each for each, _name, hidden, seat in self._found if seat and not hidden}


def _as_known_to(viewer: Viewer, entry: Entry, moment: Moment, cast: _Cast) -> Moment | None:
    name = entry.names.get(moment.character)
    if viewer.plays(moment.character) and viewer.may_see_entry(entry):
        return replace(moment, who=name or moment.who or cast.names.get(moment.character, ""))
    if moment.public and moment.who and entry.audience == Audience.PUBLIC:
        return Moment(moment.stamp, moment.character, who=moment.who)
    if moment.public and moment.character in cast.known_to_table:
        return Moment(moment.stamp, moment.character, who=name or cast.names[moment.character])
    return None


def is_news_to_display(entry: Entry, display: Viewer, amended: Iterable[Entry] = ()) -> bool:
    """Whether an entry that the display cannot read brings it a moment, takes one back or ends a plight."""
    backwards = copy(entry)
    backwards.changes = [each | {"before": each["after"], "after": each["before"]} for each in entry.changes]
    told = [*map(copy, amended), copy(entry), backwards]
    for each in told:
        each.undone = False
    return any(moments_of(each, display) for each in told)
