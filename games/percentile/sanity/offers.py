"""What waits for somebody's word in this game session. It is read from the journal, so undo reopens it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.db.models import Q

from campaigns.journal.changes import changes_to
from campaigns.journal.draft import Draft
from campaigns.journal.kinds import visible_changes
from campaigns.journal.sequels import follow
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.percentile.sanity.facts import SanLost
from games.percentile.sanity.relief_facts import LossLeft, MotivationAnswered, MotivationClaimed
from sheets.awards import Awarded
from sheets.facts import ResourceChanged
from sheets.models import Resource

# Taps on the SAN card that come this close together are one loss.
_ONE_LOSS = timedelta(seconds=30)
_ANSWERS = (SanLost, LossLeft, MotivationAnswered)


@dataclass
class CardLoss:
    """SAN that was taken off by hand, and has had no consequences yet."""

    amount: int
    entries: list[Entry]

    @property
    def id(self) -> str:
        return self.entries[0].id


def _takes_san(award: Entry) -> bool:
    """An award of Unnatural can lower SAN too, and that is no shock."""
    return award.audience == Audience.SANITY and award.data["taken"]


class Offers:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    @cached_property
    def _entries(self) -> list[Entry]:
        kinds = [fact.KIND for fact in (ResourceChanged, Awarded, MotivationClaimed, *_ANSWERS)]
        since = self.viewer.campaign.session_first_seq
        found = self.viewer.entries().filter(kind__in=kinds, seq__gte=since, undone=False, imported=False)
        of_hp_or_wp = Q(kind=ResourceChanged.KIND) & ~Q(audience=Audience.SANITY)
        return list(found.exclude(of_hp_or_wp).order_by("seq"))

    @cached_property
    def _answered(self) -> set[tuple[str, str]]:
        """Each entry's id with a character's, since one award can take SAN from several."""
        return {
            (answered, character_id)
            for entry in self._entries
            if isinstance(entry.fact, _ANSWERS)
            for answered in entry.fact.answers
            for character_id in entry.names
        }

    @property
    def may_be_open(self) -> bool:
        """False in a game session in which nobody has lost SAN by hand or claimed a motivation."""
        by_hand = (entry for entry in self._entries if entry.kind in (ResourceChanged.KIND, Awarded.KIND))
        claimed = any(entry.kind == MotivationClaimed.KIND for entry in self._entries)
        return claimed or any(map(self._san_lost, by_hand))

    def _open(self, character_id: str, *kinds: str) -> list[Entry]:
        return [
            entry
            for entry in self._entries
            if entry.kind in kinds
            and character_id in entry.names
            and (entry.id, character_id) not in self._answered
        ]

    def card_losses(self, character_id: str) -> list[CardLoss]:
        """Oldest first. SAN that is given back at once was a slip of the thumb, and lessens the loss."""
        losses: list[CardLoss] = []
        for entry in self._open(character_id, ResourceChanged.KIND, Awarded.KIND):
            lost = self._san_lost(entry)[character_id]
            if not lost or (entry.kind == Awarded.KIND and not _takes_san(entry)):
                continue
            if losses and entry.created - losses[-1].entries[-1].created < _ONE_LOSS:
                losses[-1].amount += lost
                losses[-1].entries.append(entry)
            elif lost > 0:
                losses.append(CardLoss(lost, [entry]))
        return [loss for loss in losses if loss.amount > 0]

    def _san_lost(self, entry: Entry) -> dict[str, int]:
        lost = defaultdict[str, int](int)
        for change in changes_to(Resource, visible_changes(entry, self.viewer), "current"):
            if change["name"] == "SAN":
                lost[change["subject"]] += change["before"] - change["after"]
        return lost

    def claims(self, character_id: str) -> dict[str, Entry]:
        """By the id of the motivation that was acted on."""
        return {entry.data["motivation"]: entry for entry in self._open(character_id, MotivationClaimed.KIND)}


def answering(draft: Draft, entries: list[Entry]) -> list[str]:
    """For a fact's `answers`. The answer is undone with the last of them."""
    if entries:
        follow(draft, entries[-1])
    return [entry.id for entry in entries]
