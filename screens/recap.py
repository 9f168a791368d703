"""A game session looked back on. It holds no secret, so that the GM can paste it to the group."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from campaigns.journal.changes import changes_to
from campaigns.models import Audience, Entry, GameSession
from rules.text import sort_key
from screens.screen import Part, Screen
from sheets.models import Resource

_NOT_PLAY = ("edit", "refill")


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

    name: str = ""
    rolls: list[RecapRoll] = field(default_factory=list)
    lost: Counter[str] = field(default_factory=Counter)
    regained: Counter[str] = field(default_factory=Counter)
    gains: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[tuple[str, str]]:
        succeeded = sum(roll.succeeded for roll in self.rolls)
        rolls = ngettext("%(count)s of %(all)s succeeded", "%(count)s of %(all)s succeeded", succeeded)
        lines = {
            _("Rolls"): rolls % {"count": succeeded, "all": len(self.rolls)} if self.rolls else "",
            _("Criticals"): _tallied(roll.name for roll in self.rolls if roll.critical),
            _("Fumbles"): _tallied(roll.name for roll in self.rolls if roll.fumble),
            pgettext("points in a game session", "Lost"): ", ".join(
                f"{amount} {name}" for name, amount in self.lost.items()
            ),
            _("Regained"): ", ".join(f"{amount} {name}" for name, amount in self.regained.items()),
            _("Improved"): ", ".join(self.gains),
        }
        return [(label, text) for label, text in lines.items() if text]


class Recap(Screen):
    name = "recap"
    template = "recap.html"
    parts: ClassVar[dict[str, Part]] = {}

    def rolls_in(self, entry: Entry) -> Iterable[RecapRoll]:
        raise NotImplementedError

    def gains(self, session: GameSession) -> Iterable[tuple[str, str]]:
        """Each improvement, with its character's id."""
        return ()

    @cached_property
    def sessions(self) -> list[GameSession]:
        """Newest first, with the running one."""
        campaign = self.campaign
        running = GameSession(
            number=campaign.session_number, first_seq=campaign.session_first_seq, last_seq=campaign.last_seq
        )
        return [running, *campaign.ended_sessions.order_by("-number")]

    @cached_property
    def session(self) -> GameSession:
        """The one asked for, or else the latest in which anything happened."""
        running, *ended = self.sessions
        if not (asked := self.asked("session")):
            rolled = any(list(self.rolls_in(entry)) for entry in self._entries(running))
            return ended[0] if ended and not rolled else running
        for session in self.sessions:
            if str(session.number) == asked:
                return session
        raise Http404

    def _entries(self, session: GameSession) -> Iterator[Entry]:
        entries = self.campaign.entries.filter(
            seq__range=(session.first_seq, session.last_seq), undone=False, quiet=False
        )
        return entries.exclude(kind="undo").order_by("seq").iterator()

    @cached_property
    def evenings(self) -> list[Evening]:
        return self.evenings_of(self.session)

    @cached_property
    def _resource_names(self) -> dict[str, str]:
        """As they are now, so that one renamed in mid-session is counted once."""
        return dict(Resource.objects.filter(character__campaign=self.campaign).values_list("id", "name"))

    def evenings_of(self, session: GameSession) -> list[Evening]:
        evenings: dict[str, Evening] = defaultdict(Evening)
        for entry in self._entries(session):
            if entry.audience == Audience.PUBLIC or entry.revealed:
                for roll in self.rolls_in(entry):
                    evenings[roll.character_id].rolls.append(roll)
            for change in changes_to(Resource, entry.changes, "current"):
                hidden = change["audience"] == Audience.SANITY and self.campaign.hide_sanity
                if not hidden and entry.kind not in _NOT_PLAY:
                    evening, amount = evenings[change["subject"]], change["after"] - change["before"]
                    tally = evening.lost if amount < 0 else evening.regained
                    tally[self._resource_names.get(change["id"], change["name"])] += abs(amount)
        for character_id, gain in self.gains(session):
            evenings[character_id].gains.append(gain)
        for character_id, name in self.campaign.characters.filter(is_npc=False).values_list("id", "name"):
            evenings[character_id].name = name
        return sorted(
            (each for each in evenings.values() if each.name and each.lines),
            key=lambda each: sort_key(each.name),
        )

    @property
    def text(self) -> str:
        blocks = [
            "\n".join([each.name, *(f"- {label}: {text}" for label, text in each.lines)])
            for each in self.evenings
        ]
        return "\n\n".join([self.heading, *blocks])

    @property
    def heading(self) -> str:
        return _("%(campaign)s, session %(number)s") % {
            "campaign": self.campaign.name,
            "number": self.session.number,
        }
