"""The effects of a secret challenge, which the Conductor applies or drops when the moment is right."""

from collections.abc import Collection

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow
from campaigns.models import Audience
from games.pool.challenges import challenges
from games.pool.challenges.choices import Choice
from games.pool.challenges.facts import SecretEffects
from rolls.models import WaitingChallenge


def settle(draft: Draft, row: WaitingChallenge, chosen: Collection[int], drop: bool) -> None:
    """The player learns of the effects that trigger, and of nothing else."""
    draft.remove(row)
    choice = Choice(row)
    effects = [] if drop else challenges.trigger(draft, choice, chosen)
    audience = Audience.OWNER if effects else Audience.GM
    draft.record(SecretEffects(skill=choice.skill, effects=effects), row.character, audience=audience)
    follow(draft, row.entry)
