"""The pool game's recap."""

from collections.abc import Iterator

from campaigns.models import Entry
from games.pool.challenges.throws import challenge_of
from screens.recap import Recap, RecapRoll


class PoolRecap(Recap):
    def rolls_in(self, entry: Entry) -> Iterator[RecapRoll]:
        """A challenge counts once, at the step that decided it, with the effects that triggered."""
        for throw in entry.data.get("throws", ()):
            if throw["taken"] is not None or not throw["upgradable"]:
                challenge = challenge_of(throw)
                good = {whole.good for whole in challenge.triggered(throw["taken"] or ())}
                yield RecapRoll(
                    throw["character"], throw["key"], challenge.beaten, True in good, False in good
                )
