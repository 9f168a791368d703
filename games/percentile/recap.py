"""The percentile game's recap, and each Operative's skills over the campaign."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Entry, GameSession
from games.percentile.skills.improvement import Gain
from rules.percentile.rolls import Outcome
from rules.text import sort_key
from screens.recap import Recap, RecapRoll
from sheets.access import by_name, party
from sheets.models import Character

_WIDTH, _HEIGHT, _MARGIN = 120, 32, 4
_LEAST_SPAN = 10


@dataclass
class Curve:
    """A skill's rating at the start and after each game session."""

    skill: str
    values: list[int]

    @property
    def points(self) -> str:
        lowest = min(self.values)
        span = max(max(self.values) - lowest, _LEAST_SPAN)
        step = (_WIDTH - 2 * _MARGIN) / (len(self.values) - 1)
        rise = (_HEIGHT - 2 * _MARGIN) / span
        return " ".join(
            f"{_MARGIN + place * step:.1f},{_HEIGHT - _MARGIN - (value - lowest) * rise:.1f}"
            for place, value in enumerate(self.values)
        )


class OperativeRecap(Recap):
    template = "percentile/recap.html"

    def rolls_in(self, entry: Entry) -> Iterator[RecapRoll]:
        for thrown in entry.data.get("throws", ()):
            outcome = Outcome(thrown["outcome"])
            name = f"{thrown['name']} ({thrown['die']:02})"
            yield RecapRoll(
                thrown["character"],
                name,
                outcome.succeeded,
                outcome is Outcome.CRITICAL,
                outcome is Outcome.FUMBLE,
            )

    @cached_property
    def _all_gains(self) -> list[tuple[int, Gain]]:
        entries = self.campaign.entries.filter(kind__in=["improvement", "late-improvement"], undone=False)
        in_order = sorted(entries.values_list("seq", "data"))
        return [(data["number"], gain) for _, data in in_order for gain in data["gains"]]

    def gains(self, session: GameSession) -> Iterator[tuple[str, str]]:
        for number, gain in self._all_gains:
            if number == session.number:
                before, after = gain["before"], gain["after"]
                change = f"stays {after}" if before == after else f"{before} → {after}"
                yield gain["character"], f"{gain['skill']} {change}"

    @property
    def charts(self) -> list[tuple[Character, list[Curve]]]:
        history: dict[str, dict[str, dict[int, int]]] = defaultdict(dict)
        for number, gain in self._all_gains:
            history[gain["character"]].setdefault(gain["skill"], {0: gain["before"]})[number] = gain["after"]
        return [
            (
                each,
                [
                    self._curve(skill, history[each.id][skill])
                    for skill in sorted(history[each.id], key=sort_key)
                ],
            )
            for each in by_name(party(self.viewer))
            if each.id in history
        ]

    def _curve(self, skill: str, after_session: dict[int, int]) -> Curve:
        values = [after_session[0]]
        for number in range(self.sessions[-1].number, self.campaign.session_number):
            values.append(after_session.get(number, values[-1]))
        return Curve(skill, values)
