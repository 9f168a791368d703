"""Notes that save themselves, and notes that the GM passes to a player."""

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Campaign
from rules.errors import Refused
from sheets.facts import NotePassed
from sheets.models import Character, Note, NoteCopy, PassedNote
from sheets.models.note import NOTE_LENGTH


def note_of(campaign: Campaign, character: Character | None, audience: str) -> Note:
    """Unsaved, with version 0, until something is written in it."""
    place = {"campaign": campaign, "character": character, "audience": audience}
    return Note.objects.filter(**place).first() or Note(**place)


def save(draft: Draft, note: Note, text: str, version: int, tab: str) -> None:
    """`version` is the one that the writer started from. Whatever they would overwrite unseen is kept."""
    if note.version and note.text == text:
        return
    if note.version not in (0, version) and note.tab != tab and note.text:
        # Two people who keep typing trade places; each keeps one copy, their latest.
        note.copies.filter(tab__in=[tab, note.tab]).delete()
        NoteCopy.objects.create(note=note, text=note.text, tab=note.tab, author=note.author)
    note.text, note.tab, note.author = text, tab, draft.seat.name
    _store(draft, note)


def settle_copy(draft: Draft, copy: NoteCopy, keep: bool) -> None:
    note = copy.note
    if keep:
        note.text, note.tab = f"{note.text.rstrip()}\n\n{copy.text}", ""
        if len(note.text) > NOTE_LENGTH:
            raise Refused(f"Together they would pass {NOTE_LENGTH:,} characters. Shorten the note first.")
    copy.delete()
    _store(draft, note)


def _store(draft: Draft, note: Note) -> None:
    """The journal gets the version alone: a text for every few keystrokes would swamp it."""
    note.save()
    draft.set(note, version=note.version + 1)
    draft.record(Edit(), audience=note.audience)
    draft.keep_quiet()


def pass_note(draft: Draft, character: Character, text: str) -> None:
    if character.seat_id is None:
        raise Refused(f"Nobody plays {character.name} on a device, so a note cannot reach them.", "text")
    draft.add(PassedNote(character=character, seat_id=character.seat_id, text=text))
    draft.record(NotePassed(text=text, to=character.seat_id), character)


def put_away(draft: Draft, passed: PassedNote) -> None:
    draft.remove(passed)
    draft.record(Edit())
    draft.keep_quiet()
