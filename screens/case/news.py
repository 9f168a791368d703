"""What a player has yet to notice, and yet to read."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Campaign
from campaigns.prepared import select
from screens.case.copies import Copy, Reader, copies
from sheets.models import Character, Lift, Receipt, Showing

_MOST_PROMPTED = 5
# Every first view of a sheet asks this. A private note waits; anything else is news for one game session.
_UNNOTICED = f"""
    SELECT d.handout_id FROM (
        SELECT id, handout_id, character_id, created FROM {Showing._meta.db_table}
        WHERE campaign_id = %s AND NOT on_tv AND (seat_id = %s OR (seat_id IS NULL AND session = %s))
        UNION ALL
        SELECT id, handout_id, character_id, created FROM {Lift._meta.db_table}
        WHERE campaign_id = %s AND session = %s
    ) d
    WHERE (d.character_id IS NULL OR d.character_id = %s) AND NOT EXISTS (
        SELECT 1 FROM {Receipt._meta.db_table} r WHERE r.character_id = %s AND r.disclosure = d.id
    )
    ORDER BY d.created DESC, d.id
"""


@dataclass
class Arrivals:
    notes: list[Copy]  # private notes, oldest first
    handouts: list[Copy]  # newest first


def arrivals(character: Character) -> Arrivals:
    news = _unnoticed(character, _MOST_PROMPTED)
    return Arrivals(
        [copy for copy in reversed(news) if not copy.handout.title],
        [copy for copy in news if copy.handout.title],
    )


def unread_among(character: Character, held: Iterable[Copy]) -> set[str]:
    """The ids of their handouts. Once noticed, one is new until it is read or its game session ends."""
    disclosures = [each for copy in held for each in copy.disclosures]
    receipts = character.receipts.filter(disclosure__in=[each.id for each in disclosures])
    read = dict(receipts.values_list("disclosure", "read"))
    session = character.campaign.session_number
    return {
        each.handout_id
        for each in disclosures
        if each.id not in read or (not read[each.id] and each.session == session)
    }


def notice_all(draft: Draft, character: Character) -> None:
    _acknowledge(draft, character, [copy for copy in _unnoticed(character) if copy.handout.title], read=False)


def mark_read(draft: Draft, character: Character, copy: Copy) -> None:
    _acknowledge(draft, character, [copy], read=True)


def _unnoticed(character: Character, most: int | None = None) -> list[Copy]:
    """The query finds candidates: some, such as a lift in a handout that they lack, are no news."""
    campaign: Campaign = character.campaign
    session = campaign.session_number
    rows = select(
        _UNNOTICED, campaign.id, character.seat_id, session, campaign.id, session, character.id, character.id
    )
    ids = list(dict.fromkeys(handout_id for [handout_id] in rows))
    found: list[Copy] = []
    step = most or len(ids) or 1
    for start in range(0, len(ids), step):
        batch = copies(Reader.playing(character), ids[start : start + step])
        noticed = character.receipts.filter(
            disclosure__in=[each.id for copy in batch for each in copy.disclosures]
        )
        known = set(noticed.values_list("disclosure", flat=True))
        found += [copy for copy in batch if any(each.id not in known for each in copy.disclosures)]
        if len(found) >= step:
            break
    return sorted(found[:step], key=lambda copy: max(each.created for each in copy.disclosures), reverse=True)


def _acknowledge(draft: Draft, character: Character, held: list[Copy], read: bool) -> None:
    ids = [each.id for copy in held for each in [*copy.showings, *copy.lifts]]
    receipts = {each.disclosure: each for each in character.receipts.filter(disclosure__in=ids)}
    draft.add(
        *(Receipt(character=character, disclosure=each, read=read) for each in ids if each not in receipts)
    )
    if read:
        for receipt in receipts.values():
            draft.set(receipt, read=True)
    draft.record_quietly(Edit())
