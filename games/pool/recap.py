"""The pool game's recap."""

from collections.abc import Iterator

from campaigns.models import Entry
from games.pool.challenges.facts import ChallengeRolled
from screens.recap import Recap
from screens.story import RecapRoll


class PoolRecap(Recap):
    def rolls_in(self, entry: Entry) -> Iterator[RecapRoll]:
        """A challenge counts once, at the step that decided it, with the effects that triggered."""
        if not isinstance(rolled := entry.fact, ChallengeRolled):
            return
        for throw in rolled.throws:
            beaten = throw.outcome == "beaten"
            if throw.effects is not None:
                critical = any(effect.critical for effect in throw.effects)
                fumble = any(not effect.critical for effect in throw.effects)
            elif entry.secret:  # it has no later step, and a failure triggers everything
                critical, fumble = not beaten and throw.criticals > 0, not beaten and throw.fumbles > 0
            else:
                continue
            yield RecapRoll(throw.character, rolled.skill, beaten, critical, fumble)
