"""Which game session each place in the journal is in."""

from bisect import bisect_left

from campaigns.models import Campaign


class Calendar:
    def __init__(self, campaign: Campaign) -> None:
        self._ends = list(campaign.ended_sessions.order_by("number").values_list("last_seq", "number"))
        self._running = campaign.session_number

    def session_at(self, seq: int) -> int:
        place = bisect_left(self._ends, (seq, 0))
        return self._ends[place][1] if place < len(self._ends) else self._running
