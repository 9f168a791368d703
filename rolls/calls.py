"""The GM's calls, in either game: each waits on a phone until it is answered or cancelled."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.journal.facts import Fact
from campaigns.journal.item import Item
from campaigns.journal.kinds import Line, names_for
from campaigns.journal.quoting import Quoted
from campaigns.models import Entry
from campaigns.prepared import prepared
from campaigns.viewer import Viewer
from rolls.models import Ask
from rules.errors import Refused
from rules.text import sort_key
from sheets.models import Character


@dataclass(frozen=True)
class Prompt:
    """What an asked player reads. `template` can add choices to the form that answers."""

    title: str
    hint: str = ""
    template: str = ""
    context: dict[str, Any] = field(default_factory=dict)


class Call(Fact):
    """The base of each kind of call. Every asked player reads it, so their own terms belong on their ask."""

    TAKES_ANSWERS = True

    reason: str = ""

    def title(self) -> str:
        raise NotImplementedError

    def title_now(self, asks: Sequence[Ask], viewer: Viewer) -> str:
        """For a call that still stands, if what it asks for can be renamed meanwhile."""
        return self.title()

    def dice(self, asks: Sequence[Ask], viewer: Viewer) -> dict[str, str]:
        """What each answer begins with, by its ask's id, so that the keypad can count without the server."""
        return {ask.id: viewer.campaign.played.usual_dice for ask in asks}

    def prompt(self, ask: Ask, viewer: Viewer) -> Prompt:
        raise NotImplementedError

    def answer(self, draft: Draft, ask: Ask, choices: Any) -> None:
        """Rolls and records the entry. It gets the answering form's fields."""
        raise NotImplementedError

    def hindrance(self, ask: Ask) -> str:
        """Why this character cannot try: the code in `ask.hindrance`, in words."""
        raise NotImplementedError

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        what = _("Asked for %(call)s") % {"call": self.title()}
        return Line(what, names_for(entry, viewer), figure="?", details=[self.reason] if self.reason else [])


class CallCancelled(Edit):
    KIND = "call-cancelled"

    of: Quoted

    def heading(self) -> str:
        return _("Call cancelled: %(call)s") % {"call": call_in(Entry(**dict(self.of))).title()}


def call_in(entry: Entry) -> Call:
    if not isinstance(entry.fact, Call):
        raise Refused(_("That is not a call."))
    return entry.fact


def make(draft: Draft, asked: Call, asks: Iterable[Ask]) -> None:
    asks = list(asks)
    for ask in asks:
        ask.call = draft.entry
    draft.add(*asks)
    draft.record(asked, *(ask.character for ask in asks))


_waiting_on = prepared(
    Ask, "t.character_id = %s AND t.answer_id IS NULL AND NOT t.closed ORDER BY call.seq", joined=("call",)
)


def waiting(viewer: Viewer) -> QuerySet[Ask]:
    asks = Ask.objects.filter(
        character__campaign=viewer.campaign, character__retired=False, answer=None, closed=False
    )
    return asks.select_related("call", "character__operative").order_by("call__seq")


def known_to_tap(draft: Draft, character: Character) -> Iterable[Ask]:
    """What a tap on a skill may answer: nothing asked after it, and with corrected dice just what it did."""
    if draft.corrects:
        return filter(draft.redoes, character.asks.filter(answer=None, hindrance=""))
    return waiting(draft.viewer).filter(character=character, hindrance="", call__created__lte=draft.made)


def _prompt(ask: Ask, viewer: Viewer) -> Prompt:
    asked = call_in(ask.call)
    try:
        return Prompt(asked.title(), asked.hindrance(ask)) if ask.hindrance else asked.prompt(ask, viewer)
    except Refused as refusal:  # the sheet has changed since the call
        return Prompt(asked.title(), str(refusal))


def check(ask: Ask, viewer: Viewer) -> None:
    """An imported ask's terms are sound if its call can put them to its player."""
    call_in(ask.call)
    if ask.hindrance or not (ask.closed or ask.answer_id):
        _prompt(ask, viewer)


def prompts_for(viewer: Viewer, character: Character) -> list[tuple[Ask, Prompt]]:
    asks = [] if character.retired else _waiting_on(character.id)
    for ask in asks:
        ask.character = character
    barred = _barred(viewer, asks)
    return [(ask, _prompt(ask, viewer)) for ask in asks if ask.id not in barred]


def _barred(viewer: Viewer, asks: Iterable[Ask]) -> Mapping[str, str]:
    """These wait out of sight, until their characters can answer."""
    return viewer.campaign.played.barred_asks([ask for ask in asks if not (ask.hindrance or ask.answer_id)])


def answer(draft: Draft, ask: Ask, choices: Any) -> None:
    """One who cannot try answers by acknowledging it."""
    if ask.answer_id or (ask.closed and not draft.redoes(ask)):
        raise Refused(_("That call has already been answered or cancelled."))
    if ask.hindrance:
        draft.set(ask, closed=True)
        draft.record(Edit(), ask.character)
        draft.keep_quiet()
        return
    call_in(ask.call).answer(draft, ask, choices)
    draft.set(ask, answer_id=draft.entry.id)
    draft.leave_undo_to_gm()


def close(draft: Draft, call_entry: Entry) -> None:
    """Cancels what is still outstanding, and takes the call off the panel."""
    asks = list(call_entry.asks.filter(closed=False).select_related("character"))
    outstanding = [ask.character for ask in asks if ask.answer_id is None and not ask.hindrance]
    for ask in asks:
        draft.set(ask, closed=True)
    if asks:
        draft.record(CallCancelled(of=Quoted(kind=call_entry.kind, data=call_entry.data)), *outstanding)
        if not outstanding:
            draft.keep_quiet()


@dataclass
class CallCard:
    entry: Entry
    viewer: Viewer
    rows: list[tuple[Ask, Line | None]]
    barred: Mapping[str, str]

    @property
    def call(self) -> Call:
        return call_in(self.entry)

    @property
    def title(self) -> str:
        return self.call.title_now([ask for ask, _line in self.rows], self.viewer)

    @property
    def rows_with_dice(self) -> list[tuple[Ask, Line | None, str]]:
        unanswered = [ask for ask, line in self.rows if not line]
        dice = self.call.dice(unanswered, self.viewer) if unanswered else {}
        return [(ask, line, dice.get(ask.id, "")) for ask, line in self.rows]

    @property
    def outstanding(self) -> int:
        return sum(not (line or ask.hindrance or ask.id in self.barred) for ask, line in self.rows)


# Those that wait, the game session's latest, and any that was answered after the latest was made.
_CALLS_SHOWN = """
    WITH asks AS (
        SELECT a.call_id, made.seq AS made, answer.seq AS answered,
            a.answer_id IS NULL AND NOT a.closed AND a.hindrance = '' AND NOT c.retired AS waits
        FROM rolls_ask a
        JOIN sheets_character c ON c.id = a.character_id
        JOIN campaigns_entry made ON made.id = a.call_id
        LEFT JOIN campaigns_entry answer ON answer.id = a.answer_id
        WHERE c.campaign_id = %s
    ), latest AS (SELECT COALESCE(MAX(made), %s) AS seq FROM asks WHERE made >= %s)
    SELECT DISTINCT call_id FROM asks, latest WHERE waits OR made >= latest.seq OR answered >= latest.seq
"""
_asks_shown = prepared(
    Ask, f"t.call_id IN ({_CALLS_SHOWN}) ORDER BY call.seq DESC", joined=("call", "answer")
)


def cards(viewer: Viewer, characters: Iterable[Character]) -> list[CallCard]:
    """For the panel: every call that waits for somebody. A finished one stays until the next is made."""
    campaign = viewer.campaign
    since = campaign.session_first_seq
    by_call: dict[str, list[Ask]] = {}
    by_id = {character.id: character for character in characters}
    for ask in _asks_shown(campaign.id, since, since):
        if (character := by_id.get(ask.character_id)) and (ask.answer_id or not character.retired):
            ask.character = character
            by_call.setdefault(ask.call_id, []).append(ask)
    barred = _barred(viewer, (ask for asks in by_call.values() for ask in asks))
    return [
        CallCard(
            asks[0].call,
            viewer,
            [
                (ask, Item(ask.answer, viewer).line if ask.answer else None)
                for ask in sorted(asks, key=lambda ask: sort_key(ask.character.name))
            ],
            barred,
        )
        for asks in by_call.values()
        if not all(ask.closed for ask in asks)
    ]


FACTS = (CallCancelled,)
