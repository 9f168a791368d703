"""One game session as one viewer may read of it, as plain data: for a page, a file or a message."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from campaigns.journal.highlights import Highlight
from rules.language import labelled


@dataclass(frozen=True)
class RecapRoll:
    character_id: str
    name: str
    succeeded: bool
    critical: bool = False
    fumble: bool = False


def _tallied(names: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{name} × {count}" for name, count in Counter(names).items())


@dataclass
class Evening:
    """One character's game session."""

    character_id: str
    name: str
    rolls: list[RecapRoll] = field(default_factory=list)
    lost: Counter[str] = field(default_factory=Counter)
    regained: Counter[str] = field(default_factory=Counter)
    gains: list[str] = field(default_factory=list)

    @property
    def criticals(self) -> str:
        return _tallied(roll.name for roll in self.rolls if roll.critical)

    @property
    def lines(self) -> list[tuple[str, str]]:
        succeeded = sum(roll.succeeded for roll in self.rolls)
        rolls = ngettext("%(count)s of %(all)s succeeded", "%(count)s of %(all)s succeeded", succeeded)
        lines = {
            _("Rolls"): rolls % {"count": succeeded, "all": len(self.rolls)} if self.rolls else "",
            _("Criticals"): self.criticals,
            _("Fumbles"): _tallied(roll.name for roll in self.rolls if roll.fumble),
            pgettext("points in a game session", "Lost"): ", ".join(
                f"{amount} {name}" for name, amount in self.lost.items()
            ),
            _("Regained"): ", ".join(f"{amount} {name}" for name, amount in self.regained.items()),
            _("Improved"): ", ".join(self.gains),
        }
        return [(label, text) for label, text in lines.items() if text]


@dataclass(frozen=True)
class Story:
    number: int
    heading: str
    operation: str
    previously: str  # the GM's Markdown, once it has been shown to the players
    highlights: list[Highlight]  # the weightiest first
    evenings: list[Evening]

    @property
    def is_empty(self) -> bool:
        return not (self.previously or self.highlights or self.evenings)

    @property
    def text(self) -> str:
        blocks = [
            "\n".join(filter(None, [self.heading, self.operation])),
            self.previously and _("Previously: %(text)s") % {"text": self.previously},
            _listed((each.stamp, each.text) for each in self.highlights),
            *(f"{each.name}\n{_listed(each.lines)}" for each in self.evenings),
        ]
        return "\n\n".join(filter(None, blocks))


def _listed(lines: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- {labelled(label, text)}" for label, text in lines)
