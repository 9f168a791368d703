"""Rolls that only the GM sees, in either game, and revealing them."""

from collections.abc import Sequence
from functools import wraps
from typing import Any

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import KINDS, Describe, FollowUp, Line, kind
from campaigns.journal.sequels import follow
from campaigns.models import Audience, Entry
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from rules.errors import Refused
from sheets.models import Character, Mark


def audience_of(draft: Draft, characters: Sequence[Character], secret: bool) -> Audience:
    """A player knows that they rolled in secret; of the GM's secret rolls and NPCs' nobody else knows."""
    if characters and all(character.is_npc for character in characters):
        return Audience.GM
    if secret:
        return Audience.GM if draft.viewer.is_gm else Audience.OWNER
    return Audience.PUBLIC


def record_roll(
    draft: Draft, kind_name: str, characters: Sequence[Character], secret: bool, /, **data: Any
) -> None:
    """`data` needs a `name`: all that a player reads of their own secret roll. A `reason` stays the GM's."""
    audience = audience_of(draft, characters, secret)
    draft.record(kind_name, *characters, audience=audience, secret=audience != Audience.PUBLIC, **data)


def guarded(describe: Describe) -> Describe:
    """For a kind written by `record_roll`: a secret one is never described to a player."""

    @wraps(describe)
    def for_viewer(entry: Entry, viewer: Viewer) -> Line:
        if not entry.data.get("secret"):
            return describe(entry, viewer)
        if not viewer.is_gm:
            return Line(
                entry.data["name"],
                ", ".join(entry.names.values()),
                f"For the {viewer.campaign.gm_title}’s eyes",
                "?",
            )
        line = describe(entry, viewer)
        line.details += filter(None, [entry.data.get("reason")])
        if entry.data.get("revealed"):
            line.notes.append("since revealed")
        else:
            line.notes.append("secret")
            line.follow_ups.append(FollowUp("Reveal", path_to("reveal", viewer.campaign.id, entry.id)))
        return line

    return for_viewer


def reveal(draft: Draft, entry: Entry) -> None:
    """Tells the table in a new entry, and lets the players see the marks that the roll made."""
    if not entry.data.get("secret") or entry.data.get("revealed") or entry.undone:
        raise Refused("That is not a secret any more.")
    for mark in Mark.objects.filter(entry=entry):
        draft.set(mark, secret=False)
    draft.entry.names.update(entry.names)
    told = {name: value for name, value in entry.data.items() if name not in ("secret", "reason")}
    draft.set(entry, data=entry.data | {"revealed": True})
    follow(draft, entry)
    draft.record("reveal", audience=Audience.PUBLIC, of={"kind": entry.kind, "data": told})


@kind("reveal", is_result=True)
def describe_reveal(entry: Entry, viewer: Viewer) -> Line:
    of = entry.data["of"]
    line = KINDS[of["kind"]].describe(Entry(names=entry.names, **of), viewer)
    line.notes += ["own dice"] * of["data"].get("own_dice", False) + ["revealed"]
    line.follow_ups = []
    return line
