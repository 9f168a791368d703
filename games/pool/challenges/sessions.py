"""The end of a game session. Nothing improves; the Conductor may refill resources."""

from collections.abc import Collection

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, kind, listed_changes
from campaigns.lifecycle import close_session
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from sheets.access import by_name, party


def end_session(draft: Draft, number: int, refilled: Collection[str]) -> None:
    close_session(draft, number)
    characters = by_name(party(draft.viewer).prefetch_related("resources"))
    for character in characters:
        for resource in character.resources.all():
            if resource.name in refilled:
                draft.set(resource, current=resource.maximum)
    draft.record("refill", *characters, audience=Audience.PUBLIC, number=number)


@kind("refill", is_result=True, explains_changes=True)
def describe_end(entry: Entry, viewer: Viewer) -> Line:
    what = f"Session {entry.data['number']} ended"
    return Line(what, figure="▲", tone="accent", details=listed_changes(entry, viewer))
