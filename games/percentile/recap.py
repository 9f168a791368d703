"""The percentile game's recap, and each Operative's life over the campaign."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from django.utils.translation import gettext as _

from campaigns.journal.highlights import Highlight
from campaigns.models import Entry, GameSession
from games.percentile.highlights import lasting_changes
from games.percentile.lives.chart import Chart
from games.percentile.lives.life import life_of
from games.percentile.skills.improvement_facts import Gain, Improvement, LateImprovement, SessionEnded
from games.percentile.skills.throws import Throw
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

    @cached_property
    def _all_gains(self) -> list[Gain]:
        entries = self.campaign.entries.filter(
            kind__in=[SessionEnded.KIND, LateImprovement.KIND], undone=False
        )
        facts = (entry.fact for entry in entries.order_by("seq"))
        return [gain for fact in facts if isinstance(fact, Improvement) for gain in fact.gains]

    def gains(self, session: GameSession) -> Iterator[tuple[str, str]]:
        ratings = Rating.objects.filter(character__campaign=self.campaign, character__is_npc=False)
        names = {(owner, key): name for owner, key, name in ratings.values_list("character", "key", "name")}
        for gain in self._all_gains:
            if gain.session != session.number:
                continue
            skill = shown_name(gain.key, names.get((gain.character, gain.key), gain.skill))
            if gain.before == gain.after:
                yield gain.character, _("%(skill)s stays %(rating)s") % {"skill": skill, "rating": gain.after}
            else:
                yield gain.character, f"{skill} {gain.before} → {gain.after}"

    @property
    def charts(self) -> list[Chart]:
        """Of those whose numbers have changed, the retired and the fallen too."""
        lives = (life_of(self.viewer, each) for each in by_name(playable(self.viewer).filter(is_npc=False)))
        return [Chart(life) for life in lives if life.is_eventful]
