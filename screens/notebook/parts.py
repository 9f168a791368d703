"""Operations and notes in the panel's case file, and the head and the party's page of a sheet's."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from django.http import QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy

from campaigns import markdown
from campaigns.markdown import Inline
from campaigns.models import Audience, Operation
from rules.text import sort_key
from screens.case.reading_parts import CHANGES
from screens.notebook import cues, papers, search
from screens.screen import Part, Screen
from sheets import case_notes
from sheets.models import Note

if TYPE_CHECKING:
    from screens.panel import Panel

GENERAL = "none"  # in an address, what is filed under no operation
CAMPAIGN_NOTE, PARTY_PAGE = "campaign", "party"  # and the two notes that exist before they are written


def opened_operation(screen: Screen) -> Operation | None:
    """The one asked for, or else the one being played."""
    asked = screen.asked("operation")
    if asked == GENERAL:
        return None
    return (asked and screen.campaign.operations.filter(id=asked).first()) or screen.campaign.operation


def place_asked_for(panel: Screen) -> QueryDict:
    """The operation and the note to show, in an address that goes on meaning the same."""
    made = panel.campaign.entries.filter(id=panel.asked("made")).first()
    asked = made.changes[0]["id"] if made and made.changes else panel.asked("note")
    opened = opened_operation(panel)
    operation_id = opened.id if opened else GENERAL
    if note := panel.campaign.notes.filter(id=asked).first():
        return QueryDict(urlencode({"operation": _filed_under(note, operation_id), "note": _key(note)}))
    if panel.campaign.operations.filter(id=asked).exists():
        operation_id = asked
    return QueryDict(urlencode({"operation": operation_id}))


def _filed_under(note: Note, opened: str) -> str:
    return (note.operation_id or GENERAL) if note.title else opened


def _key(note: Note) -> str:
    if note.title:
        return note.id
    return PARTY_PAGE if note.audience == Audience.PUBLIC else CAMPAIGN_NOTE


def _operations(panel: "Panel") -> dict[str, Any]:
    campaign, opened = panel.campaign, panel.operation
    numbers = list(opened.sessions.order_by("number").values_list("number", flat=True)) if opened else []
    if opened and opened.id == campaign.operation_id:
        numbers.append(campaign.session_number)
    filed = (each for each in campaign.played.prepared(panel) if opened and each.operation_id == opened.id)
    return {
        "operations": list(campaign.operations.order_by("created")),
        "session_numbers": numbers,
        "prepared": list(filed),
    }


def _operation_form(panel: "Panel") -> dict[str, Any]:
    edited = panel.asked("edit")
    return {"edited": edited and get_object_or_404(panel.campaign.operations, id=edited)}


def _note_form(panel: "Panel") -> dict[str, Any]:
    edited = panel.asked("edit")
    return {"edited": edited and get_object_or_404(case_notes.gms_own(panel.campaign), id=edited)}


@dataclass(frozen=True)
class Tab:
    note: Note
    key: str
    query: str


def _in_counting_order(note: Note) -> tuple[str, str]:
    """Scene 2 comes before Scene 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), sort_key(note.title)), note.id


def _cues(panel: "Panel") -> list[Inline]:
    """Where two things have one name, that of the open operation is meant."""
    opened = panel.operation.id if panel.operation else None
    things = [*papers.named_handouts(panel), *panel.campaign.played.prepared(panel)]
    things.sort(key=lambda paper: paper.operation_id == opened)
    names = cues.by_name({paper.title: paper for paper in things}, lambda words, paper: paper.button(words))
    return [names, *panel.campaign.played.cues(panel)]


def _notes(panel: "Panel") -> dict[str, Any]:
    campaign, operation = panel.campaign, panel.operation
    titled = case_notes.titled(campaign).filter(operation=operation).defer("text")
    notes = [*sorted(titled, key=_in_counting_order), panel.note, case_notes.party_page(campaign)]
    place = {"operation": panel.asked("operation")}
    tabs = [Tab(note, _key(note), urlencode(place | {"note": _key(note)})) for note in notes]
    opened = next((tab for tab in tabs if tab.key == panel.asked("note")), tabs[0])
    note = opened.note
    prose = markdown.render(note.text, _cues(panel) if note.text else ())
    # Campaign notes with nothing to tap are a plain text box.
    plain = opened.key == CAMPAIGN_NOTE and 'class="cue"' not in prose
    return {
        "tabs": tabs,
        "opened": opened,
        "note": note,
        "prose": prose,
        "writing": plain or not note.text,
        "has_operations": campaign.operations.exists(),
    }


def _party_page(screen: Screen) -> dict[str, Any]:
    note = case_notes.party_page(screen.campaign)
    return {"note": note, "prose": markdown.render(note.text)}


def _head(screen: Screen) -> dict[str, Any]:
    told = case_notes.latest_told(screen.campaign)
    return {"previously": markdown.render(case_notes.as_read(told)) if told else ""}


_FOUND = Part("notebook/search.html#found", f"note handout operation {CHANGES}", context=search.found)
PANEL = {
    "operations": Part(
        "notebook/operations.html", "operation campaign gamesession encounter", context=_operations
    ),
    "operation": Part(
        "notebook/operation_form.html",
        dialog="{screen.campaign.played.operation_word}",
        context=_operation_form,
    ),
    "notes": Part(
        "notebook/notes.html", "note operation campaign campaignskill handout encounter", context=_notes
    ),
    "case-note": Part(
        "notebook/note_form.html", "operation", dialog=gettext_lazy("Note"), context=_note_form
    ),
    "case-found": _FOUND,
}
SHEET = {
    "case-head": Part("notebook/head.html", "campaign operation note", context=_head),
    "party-page": Part("notebook/party_page.html", "note", context=_party_page),
    "case-found": _FOUND,
}
