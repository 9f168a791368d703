"""The effects of a secret challenge, which the Conductor applies or drops when the moment is right."""

from collections.abc import Collection

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, kind, listed_changes, names_for
from campaigns.journal.sequels import follow
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.pool.challenges import challenges
from games.pool.challenges.throws import challenge_of, effects
from rolls.models import WaitingChallenge


def settle(draft: Draft, row: WaitingChallenge, chosen: Collection[int], drop: bool) -> None:
    """The player learns of the effects that trigger, and of nothing else."""
    challenges.take_away(draft, row)
    triggered = [] if drop else effects(challenge_of(row.throw).triggered(chosen))
    if triggered:
        challenges.trigger(draft, row, chosen)
    audience = Audience.OWNER if triggered else Audience.GM
    draft.record("secret-effects", row.character, audience=audience, name=row.throw["key"], effects=triggered)
    follow(draft, row.entry)


@kind("secret-effects", is_result=True, explains_changes=True)
def describe(entry: Entry, viewer: Viewer) -> Line:
    data = entry.data
    what = f"{'Effects' if data['effects'] else 'No effects'} of {data['name']}"
    return Line(what, names_for(entry, viewer), details=[*data["effects"], *listed_changes(entry, viewer)])
