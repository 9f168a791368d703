"""The GM's calls, in either game: each waits on a phone until it is answered or cancelled."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.journal.draft import Draft
from campaigns.journal.item import Item
from campaigns.journal.kinds import Line, kind, names_for
from campaigns.models import Entry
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


@dataclass(frozen=True)
class CallKind:
    prompt: Callable[[Ask, Viewer], Prompt]
    # Rolls and records the entry. It gets the answering form's fields.
    answer: Callable[[Draft, Ask, Any], None]


CALL_KINDS: dict[str, CallKind] = {}


def call(draft: Draft, title: str, reason: str, asks: Iterable[Ask]) -> None:
    """`title` must hold nothing that an asked player may not see."""
    asks = list(asks)
    for ask in asks:
        ask.call = draft.entry
    draft.add(*asks)
    draft.record("call", *(ask.character for ask in asks), title=title, reason=reason)


def waiting(viewer: Viewer) -> QuerySet[Ask]:
    asks = Ask.objects.filter(
        character__campaign=viewer.campaign, character__retired=False, answer=None, closed=False
    )
    return asks.select_related("call", "character__operative").order_by("call__seq")


def _prompt(ask: Ask, viewer: Viewer) -> Prompt:
    try:
        return Prompt(ask.call.data["title"]) if ask.hindrance else CALL_KINDS[ask.kind].prompt(ask, viewer)
    except Refused as refusal:  # the sheet has changed since the call
        return Prompt(ask.call.data["title"], str(refusal))


def prompts_for(viewer: Viewer, character: Character) -> list[tuple[Ask, Prompt]]:
    return [(ask, _prompt(ask, viewer)) for ask in waiting(viewer).filter(character=character)]


def answer(draft: Draft, ask: Ask, choices: Any) -> None:
    """One who cannot try answers by acknowledging it."""
    if ask.answer_id or ask.closed:
        raise Refused("That call has already been answered or cancelled.")
    if ask.hindrance:
        draft.set(ask, closed=True)
        draft.record("edit", ask.character)
        draft.keep_quiet()
        return
    CALL_KINDS[ask.kind].answer(draft, ask, choices)
    draft.set(ask, answer_id=draft.entry.id)
    draft.leave_undo_to_gm()


def close(draft: Draft, call_entry: Entry) -> None:
    """Cancels what is still outstanding, and takes the call off the panel."""
    asks = list(call_entry.asks.filter(closed=False).select_related("character"))
    outstanding = [ask.character for ask in asks if ask.answer_id is None and not ask.hindrance]
    for ask in asks:
        draft.set(ask, closed=True)
    if asks:
        draft.record("edit", *outstanding, what=f"Call cancelled: {call_entry.data['title']}")
        if not outstanding:
            draft.keep_quiet()


@dataclass
class CallCard:
    entry: Entry
    rows: list[tuple[Ask, Line | None]]

    @property
    def outstanding(self) -> int:
        return sum(line is None and not ask.hindrance for ask, line in self.rows)


def cards(viewer: Viewer) -> list[CallCard]:
    """For the panel: every call that still waits for somebody, and this game session's latest."""
    campaign = viewer.campaign
    this_session = Ask.objects.filter(character__campaign=campaign, call__seq__gte=campaign.session_first_seq)
    latest = this_session.order_by("-call__seq").values("call")[:1]
    shown = Ask.objects.filter(
        Q(call__in=waiting(viewer).filter(hindrance="").values("call")) | Q(call__in=latest)
    )
    by_call: dict[str, list[Ask]] = {}
    for ask in shown.select_related("call", "character", "answer").order_by("-call__seq"):
        by_call.setdefault(ask.call_id, []).append(ask)
    return [
        CallCard(
            asks[0].call,
            [
                (ask, Item(ask.answer, viewer).line if ask.answer else None)
                for ask in sorted(asks, key=lambda ask: sort_key(ask.character.name))
            ],
        )
        for asks in by_call.values()
        if not all(ask.closed for ask in asks)
    ]


@kind("call", takes_answers=True)
def describe_call(entry: Entry, viewer: Viewer) -> Line:
    reason = entry.data["reason"]
    return Line(
        f"Asked for {entry.data['title']}",
        names_for(entry, viewer),
        figure="?",
        details=[reason] if reason else [],
    )
