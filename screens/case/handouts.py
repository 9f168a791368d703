"""Preparing handouts."""

from collections.abc import Collection, Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.files import store
from campaigns.journal.draft import Draft
from campaigns.models import Attachment, Audience, Handout, StoredFile
from rules import blackouts
from rules.errors import Refused
from screens.case import clues
from screens.case.copies import passages_of
from screens.case.facts import HandoutEvent
from screens.case.telling import telling
from sheets.facts import NotePassed
from sheets.models import Character, Showing

MOST_HANDOUTS = 5000
MOST_ATTACHMENTS = 10


def make(draft: Draft, files: Sequence[StoredFile] = (), **values: Any) -> Handout:
    handout = Handout(campaign=draft.campaign, **values)
    _add(draft, handout)
    _attach(draft, handout, files)
    draft.record(HandoutEvent(event="made", handout=handout.id, title=handout.title), audience=Audience.GM)
    return handout


def change(
    draft: Draft,
    handout: Handout,
    files: Sequence[StoredFile] = (),
    removed: Collection[str] = (),
    **values: Any,
) -> None:
    before = handout.text
    with telling(draft, handout, "changed"):
        draft.set(handout, **values)
        _check(handout)
        _carry_lifts(draft, handout, before)
        draft.remove(*handout.attachments.filter(id__in=removed))
        _attach(draft, handout, files)


def delete(draft: Draft, handout: Handout) -> None:
    with telling(draft, handout, "deleted"):
        draft.remove(handout)


def pass_note(draft: Draft, character: Character, text: str) -> None:
    """An untitled handout, made and shown at once."""
    if character.seat_id is None:
        message = _("Nobody plays %(name)s on a device, so a note cannot reach them.")
        raise Refused(message % {"name": character.name}, "text")
    campaign = draft.campaign
    note = Handout(campaign=campaign, text=text)
    _add(draft, note)
    draft.add(
        Showing(
            campaign=campaign,
            handout=note,
            character=character,
            seat_id=character.seat_id,
            session=campaign.session_number,
        )
    )
    draft.record(NotePassed(text=text, to=character.seat_id, under_case=True), character)


def require_few_enough(count: int) -> None:
    if count > MOST_ATTACHMENTS:
        cause = _("A handout has at most %(most)d pictures or PDFs.")
        raise Refused(cause % {"most": MOST_ATTACHMENTS}, "files")


def _add(draft: Draft, handout: Handout) -> None:
    if draft.campaign.handouts.count() >= MOST_HANDOUTS:
        cause = _("A campaign has at most %(most)d handouts and private notes. Delete one first.")
        raise Refused(cause % {"most": MOST_HANDOUTS})
    _check(handout)
    draft.add(handout)


def _carry_lifts(draft: Draft, handout: Handout, before: str) -> None:
    lifts = list(handout.lifts.all())
    keys = blackouts.successors(before, handout.text) if lifts else {}
    for lift in lifts:
        if lift.passage in keys:
            draft.set(lift, passage=keys[lift.passage])
        else:
            draft.remove(lift)


def _check(handout: Handout) -> None:
    if blackouts.passages(handout.title):
        raise Refused(_("A title cannot be blacked out. Put those words in the text."), "title")
    if not handout.verbatim:
        blackouts.check(handout.text)
    if handout.clue:
        clues.understood(handout.campaign, handout.clue, "clue")
    for words in {passage.clue for passage in passages_of(handout) if passage.clue}:
        clues.understood(handout.campaign, words, "text")


def _attach(draft: Draft, handout: Handout, files: Sequence[StoredFile]) -> None:
    places = list(handout.attachments.values_list("place", flat=True))
    require_few_enough(len(places) + len(files))
    store.keep(draft.campaign, *files)
    numbered = enumerate(files, max(places, default=0) + 1)
    draft.add(*(Attachment(handout=handout, file=file, place=place) for place, file in numbered))
