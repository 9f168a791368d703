"""Who hears of a change to a handout is found by comparing each reader's copy before and after."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Handout
from screens.case.copies import Copy, Reader
from screens.case.facts import Event, HandoutEvent
from sheets.access import by_name

_PUBLIC = (Reader(), Reader(tv=True))


@contextmanager
def telling(draft: Draft, handout: Handout, event: Event) -> Iterator[None]:
    characters = by_name(draft.campaign.characters.filter(is_npc=False).only("campaign", "name", "seat"))
    readers = [*_PUBLIC, *map(Reader.playing, characters)]
    before = _as_read(handout.id, readers)
    yield
    if not draft.entry.changes:
        return
    after = _as_read(handout.id, readers)
    told = {reader for reader in readers if before.get(reader) != after.get(reader)}
    fact = HandoutEvent(event=event, handout=handout.id, title=handout.title)
    if told.intersection(_PUBLIC):
        draft.record(fact, audience=Audience.PUBLIC)
    elif told:
        draft.record(fact, *(each for each in characters if Reader.playing(each) in told))
    else:
        draft.record(fact, audience=Audience.GM)


def _as_read(handout_id: str, readers: list[Reader]) -> dict[Reader, object]:
    handout = Handout.objects.prefetch_related("showings", "lifts").filter(id=handout_id).first()
    if handout is None:
        return {}
    attachments = list(handout.attachments.values_list("id", flat=True))
    blacked_out: dict[frozenset[str], str] = {}  # most readers have the same passages lifted
    read: dict[Reader, object] = {}
    for reader in readers:
        if copy := Copy.of(handout, reader):
            if copy.lifted not in blacked_out:
                blacked_out[copy.lifted] = copy.text
            read[reader] = (copy.title, blacked_out[copy.lifted], bool(copy.own_lifts), attachments)
    return read
