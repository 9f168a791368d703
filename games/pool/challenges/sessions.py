"""The end of a game session. Nothing improves; the Conductor may refill resources."""

from collections.abc import Collection

from campaigns.journal.draft import Draft
from campaigns.lifecycle import close_session
from campaigns.models import Audience
from games.pool.challenges.facts import SessionEnded
from sheets.access import by_name, party


def end_session(draft: Draft, number: int, refilled: Collection[str]) -> None:
    close_session(draft, number)
    characters = by_name(party(draft.viewer).prefetch_related("resources"))
    for character in characters:
        for resource in character.resources.all():
            if resource.name in refilled:
                draft.set(resource, current=resource.maximum)
    draft.record(SessionEnded(number=number), *characters, audience=Audience.PUBLIC)
