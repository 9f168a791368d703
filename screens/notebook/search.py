"""Finding words in all of the case file that a viewer may see."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db.models import Q
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.models import Audience, Operation
from campaigns.paths import path_to
from rules.text import sort_key, tidy
from screens.notebook import cues, papers
from screens.notebook.papers import Paper
from screens.screen import Screen
from sheets import case_notes
from sheets.models import Note

MOST_FOUND = 30
_BEFORE, _AFTER = 50, 90
_MARKDOWN = re.compile(r"[*#|]|-{3,}")
_ACCENTS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Found:
    paper: Paper
    excerpt: SafeString


def found(screen: Screen) -> dict[str, Any]:
    """What holds all of the words, whatever their case and accents. Those with them in the title lead."""
    wanted = _folded(screen.asked("words")).split()
    if not wanted:
        return {}

    def holds_all(text: str) -> bool:
        folded = _folded(text)
        return all(word in folded for word in wanted)

    fitting = [paper for paper in _everything(screen) if holds_all(f"{paper.title}\n{paper.text}")]
    fitting.sort(key=lambda paper: (not holds_all(paper.title), sort_key(paper.title)))
    return {
        "searched": True,
        "found": [Found(paper, _excerpt(paper.text, wanted)) for paper in fitting[:MOST_FOUND]],
        "more": max(0, len(fitting) - MOST_FOUND),
    }


def _folded(text: str) -> str:
    return _ACCENTS.sub("", sort_key(text))


def _excerpt(text: str, wanted: list[str]) -> SafeString:
    """The first word that was sought, with what stands around it."""
    text = tidy(_MARKDOWN.sub("", text))
    for word in re.finditer(r"\S+", text):
        if any(each in _folded(word[0]) for each in wanted):
            start, end = text.rfind(" ", 0, max(0, word.start() - _BEFORE)) + 1, word.end() + _AFTER
            before = ("…" if start else "") + text[start : word.start()]
            after = text[word.end() : end] + ("…" if end < len(text) else "")
            return format_html("{}<mark>{}</mark>{}", before, word[0][:_AFTER], after)
    return escape(text[:_AFTER] + ("…" if len(text) > _AFTER else ""))


def _everything(screen: Screen) -> Iterator[Paper]:
    campaign = screen.campaign
    # The GM searches from the panel. On a sheet they find what its player would, and their notes on it.
    notes = case_notes.readable(screen.viewer)
    if screen.subject_id and screen.viewer.is_gm:
        notes = notes.filter(Q(character=screen.subject_id) | Q(audience=Audience.PUBLIC))
    for note in notes:
        text = note.text if screen.viewer.is_gm else case_notes.as_read(note)
        yield Paper(_("Note"), str(note), text, partial(_note_opener, screen, note))
    yield from papers.handouts(screen)
    if screen.viewer.is_gm and not screen.subject_id:
        yield from campaign.played.prepared(screen)
        for operation in campaign.operations.all():
            opener = partial(_operation_opener, screen, operation)
            yield Paper(str(campaign.played.operation_word), operation.name, "", opener)


def _operation_opener(screen: Screen, operation: Operation, words: str) -> SafeString:
    return cues.turns_to(words, screen, operation=operation.id)


def _note_opener(screen: Screen, note: Note, words: str) -> SafeString:
    campaign_id = screen.campaign.id
    if note.session:
        return cues.links(words, f"{path_to('recap', campaign_id)}?session={note.session}")
    if note.character_id and note.character_id != screen.subject_id:
        return cues.links(words, f"{path_to('sheet', campaign_id, note.character_id)}#notes")
    if not screen.subject_id:
        return cues.turns_to(words, screen, note=note.id)
    if note.audience == Audience.PUBLIC:
        return cues.links(words, "#party-page")
    return cues.links(words, "#gm-note" if note.audience == Audience.GM else "#note")
