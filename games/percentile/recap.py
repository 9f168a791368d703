"""The percentile game's recap, and each Operative's life over the campaign."""

from collections.abc import Iterator
from typing import ClassVar

from campaigns.journal.highlights import Highlight
from campaigns.models import Entry, GameSession
from games.percentile.highlights import lasting_changes
from games.percentile.lives.chart import Chart
from games.percentile.lives.life import lives_of
from games.percentile.skills.improvement_facts import Gain, Improvement, LateImprovement, SessionEnded
from games.percentile.skills.throws import Throw
from rules.language import from_to
from rules.percentile.rolls import Outcome
from rules.percentile.skills import shown_name
from screens.recap import Recap
from screens.screen import Part
from screens.story import RecapRoll
from sheets.access import by_name, playable
from sheets.models import Rating


class OperativeRecap(Recap):
    template = "percentile/recap.html"
    parts: ClassVar[dict[str, Part]] = Recap.parts | {
        "charts": Part(
            "percentile/lives/charts.html", "gamesession character resource operative rating bond campaign"
        ),
    }

    def rolls_in(self, entry: Entry) -> Iterator[RecapRoll]:
        for thrown in map(Throw.model_validate, entry.data.get("throws", ())):
            yield RecapRoll(
                thrown.character,
                f"{thrown.label} ({thrown.die:02})",
                thrown.outcome.succeeded,
                critical=thrown.outcome is Outcome.CRITICAL,
                fumble=thrown.outcome is Outcome.FUMBLE,
            )

    def changed(self, entries: list[Entry]) -> Iterator[Highlight]:
        return lasting_changes(self.viewer, entries)

    def _gains_of(self, session: GameSession) -> Iterator[Gain]:
        """They are rolled as it ends or, with real dice, by the time that the next one does."""
        after_next = next((each for each in self.sessions if each.number == session.number + 2), None)
        entries = self.campaign.entries.filter(
            kind__in=[SessionEnded.KIND, LateImprovement.KIND],
            seq__range=(session.last_seq, after_next.first_seq if after_next else self.campaign.last_seq),
            undone=False,
        )
        for entry in entries.defer("changes").order_by("seq"):
            if isinstance(entry.fact, Improvement):
                yield from (gain for gain in entry.fact.gains if gain.session == session.number)

    def gains(self, session: GameSession) -> Iterator[tuple[str, str]]:
        gains = list(self._gains_of(session))
        ratings = Rating.objects.filter(
            character__in={gain.character for gain in gains}, key__in={gain.key for gain in gains}
        )
        names = {(owner, key): name for owner, key, name in ratings.values_list("character", "key", "name")}
        for gain in gains:
            skill = shown_name(gain.key, names.get((gain.character, gain.key), gain.skill))
            yield gain.character, from_to(skill, gain.before, gain.after)

    @property
    def charts(self) -> list[Chart]:
        """Of those whose numbers have changed, the retired and the fallen too."""
        lives = lives_of(self.viewer, by_name(playable(self.viewer).filter(is_npc=False)))
        return [Chart(life) for life in lives if life.is_eventful]
