"""The notes of the case file: the GM's titled ones, the party's page, and each "Previously…"."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit, Notice
from campaigns.models import Audience, Campaign, Operation
from campaigns.operations import Discarded
from campaigns.viewer import Viewer
from rules import blackouts
from rules.errors import Refused
from sheets import notes
from sheets.models import Note

MOST_NOTES = 500
PREVIOUSLY_LENGTH = 2000


class PreviouslyTold(Notice):
    KIND = "previously-told"
    SKIPS_RESULT_CARD = True

    session: int

    def sentence(self) -> str:
        return _("“Previously…” added to the recap of session %(number)d") % {"number": self.session}


FACTS = (PreviouslyTold,)


def titled(campaign: Campaign) -> QuerySet[Note]:
    return campaign.notes.exclude(title="")


def gms_own(campaign: Campaign) -> QuerySet[Note]:
    """The titled ones, and the campaign notes."""
    return campaign.notes.filter(character=None, session=None, audience=Audience.GM)


def party_page(campaign: Campaign) -> Note:
    return notes.note_of(campaign, None, Audience.PUBLIC)


def previously(campaign: Campaign, session: int) -> Note:
    """The GM's alone until it is told."""
    unwritten = Note(campaign=campaign, session=session, audience=Audience.GM)
    return campaign.notes.filter(session=session).first() or unwritten


def told(campaign: Campaign) -> QuerySet[Note]:
    """Each "Previously…" that the table can read, the latest first."""
    return campaign.notes.filter(audience=Audience.PUBLIC).exclude(session=None).order_by("-session")


def latest_told(campaign: Campaign) -> Note | None:
    """What leads into the running game session."""
    return told(campaign).filter(session__gte=campaign.session_number - 1).exclude(text="").first()


def as_read(note: Note) -> str:
    """A GM who blacks out words in "Previously…", as they would in a handout, gives nothing away."""
    return blackouts.blacked_out(note.text, set()) if note.session else note.text


def readable(viewer: Viewer) -> QuerySet[Note]:
    every = viewer.campaign.notes.select_related("character")
    if viewer.is_gm:
        return every
    own = every.filter(audience=Audience.OWNER, character__in=viewer.owned)
    return own | every.filter(audience=Audience.PUBLIC)


def add(draft: Draft, title: str, operation: Operation | None) -> None:
    if titled(draft.campaign).count() >= MOST_NOTES:
        too_many = _("A campaign holds at most %(most)d notes. Delete one first.")
        raise Refused(too_many % {"most": MOST_NOTES}, "title")
    draft.add(Note(campaign=draft.campaign, audience=Audience.GM, title=title, operation=operation))
    draft.record_quietly(Edit(), audience=Audience.GM)


def change(draft: Draft, note: Note, title: str, operation: Operation | None) -> None:
    draft.set(note, title=title, operation_id=operation.id if operation else None)
    draft.record_quietly(Edit(), audience=Audience.GM)


def save_titled(draft: Draft, note_id: str, text: str, base: str) -> None:
    """One that was deleted on another device comes back, since what was typed must not be lost."""
    note = titled(draft.campaign).filter(id=note_id).first()
    recovered = Note(
        id=note_id, campaign=draft.campaign, audience=Audience.GM, title=_("Recovered note"), text=base
    )
    notes.save(draft, note or recovered, text, base)


def discard(draft: Draft, note: Note) -> None:
    draft.remove(note)
    draft.record(Discarded(name=note.title), audience=Audience.GM)


def tell(draft: Draft, session: int) -> None:
    note = previously(draft.campaign, session)
    if not note.text.strip():
        raise Refused(_("Write it first."))
    if note.audience == Audience.GM:
        draft.set(note, audience=Audience.PUBLIC)
        draft.record(PreviouslyTold(session=session), audience=Audience.PUBLIC)


def take_back(draft: Draft, session: int) -> None:
    for note in told(draft.campaign).filter(session=session):
        draft.set(note, audience=Audience.GM)
    draft.record_quietly(Edit(), audience=Audience.PUBLIC)
