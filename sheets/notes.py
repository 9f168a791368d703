"""Notes that save themselves."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Campaign
from rules.errors import Refused
from rules.merging import Merged, merge
from sheets.models import Character, Note, NoteCopy
from sheets.models.note import NOTE_LENGTH


def note_of(campaign: Campaign, character: Character | None, audience: str) -> Note:
    """Unsaved, with version 0, until something is written in it."""
    place = {"campaign": campaign, "character": character, "audience": audience, "title": "", "session": None}
    return Note.objects.filter(**place).first() or Note(**place)


def save(draft: Draft, note: Note, text: str, base: str = "") -> None:
    """`base` is what the writer started from. What others wrote since is merged in, or kept aside."""
    merged = merge(base, text, note.text)
    displaced = merged.displaced
    if len(merged.text) > NOTE_LENGTH:  # too long together, so theirs waits whole
        merged, displaced = Merged(text), note.text
    if note.version and note.text == merged.text and not displaced:
        return
    if displaced and not note.copies.filter(text=displaced).exists():
        NoteCopy.objects.create(note=note, text=displaced, author=note.author)
    note.text, note.author = merged.text, draft.seat.name
    _store(draft, note)


def settle_copy(draft: Draft, copy: NoteCopy, keep: bool) -> None:
    note = copy.note
    if keep:
        note.text = Merged(note.text, copy.text).whole
        if len(note.text) > NOTE_LENGTH:
            message = _("Together they would pass %(limit)d characters. Shorten the note first.")
            raise Refused(message % {"limit": NOTE_LENGTH})
    copy.delete()
    _store(draft, note)


def _store(draft: Draft, note: Note) -> None:
    """The journal gets the version alone: a text for every few keystrokes would swamp it."""
    note.save()
    draft.set(note, version=note.version + 1)
    draft.record(Edit(), audience=note.audience)
    draft.keep_quiet()
