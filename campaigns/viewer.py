"""Who is looking, and what they may see."""

from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.models import Audience, Campaign, Entry, EntrySubject, Role, Seat
from campaigns.prepared import select

_HELD_CHARACTERS = "SELECT id FROM sheets_character WHERE seat_id = %s"


class Viewer:
    """A seat at a campaign's table or, with no seat, its table display."""

    def __init__(self, campaign: Campaign, seat: Seat | None) -> None:
        self.campaign = campaign
        self.seat = seat
        self.seat_id = seat.id if seat else None
        self.is_gm = seat is not None and seat.role == Role.GM

    @cached_property
    def owned(self) -> frozenset[str]:
        """The ids of the characters that a player holds."""
        if self.seat is None or self.is_gm:
            return frozenset()
        return frozenset(held for [held] in select(_HELD_CHARACTERS, self.seat.id))

    @property
    def _private_audiences(self) -> list[str]:
        return [Audience.OWNER] if self.campaign.hide_sanity else [Audience.OWNER, Audience.SANITY]

    def may_see(self, audience: str, subject_id: str = "") -> bool:
        if self.is_gm or audience == Audience.PUBLIC:
            return True
        return audience in self._private_audiences and subject_id in self.owned

    def plays(self, character_id: str) -> bool:
        return self.may_see(Audience.OWNER, character_id)

    def may_see_entry(self, entry: Entry) -> bool:
        if self.is_gm or entry.audience == Audience.PUBLIC:
            return True
        concerned = entry.seat_id == self.seat_id or not self.owned.isdisjoint(entry.names)
        return concerned and entry.audience in self._private_audiences

    @property
    def visible(self) -> Q:
        """`may_see_entry` as a filter."""
        if self.is_gm:
            return Q()
        visible = Q(audience=Audience.PUBLIC)
        if self.seat:
            about_own = Exists(EntrySubject.objects.filter(entry=OuterRef("id"), subject__in=self.owned))
            visible |= Q(audience__in=self._private_audiences) & (Q(seat=self.seat) | Q(about_own))
        return visible

    def entries(self) -> QuerySet[Entry]:
        """Those that they may see, newest first."""
        return Entry.objects.filter(self.visible, campaign=self.campaign).order_by("-seq")

    def cursor(self) -> str:
        """Where a page's stream takes up: the last entry that this viewer could see when authorised."""
        seen = self.entries().filter(seq__lte=self.campaign.last_seq)
        return seen.values_list("id", flat=True).first() or ""
