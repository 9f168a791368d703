"""A campaign is filled, and erased, over many transactions, while it has no way in and nobody in a seat."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import DatabaseError, OperationalError
from django.db.models import ForeignObjectRel
from django.utils import timezone

from campaigns.bulk import batches
from campaigns.bulk.giving_way import give_way
from campaigns.models import Campaign, Entry, Hidden, Invitation, Seat, SeatHolder, StoredFile

_WHOLE_SHEETS_AT_ONCE = 10

log = logging.getLogger(__name__)


class Filling:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._percent = 0

    def report(self, share: float) -> None:
        """How much is done, from 0 to 1. It also shows that the work has not been abandoned."""
        give_way()
        if (percent := int(100 * share)) > self._percent:
            self._percent = percent
            with batches.short_turn():
                self.require_intact()

    def require_intact(self) -> None:
        """Inside a transaction, this keeps a sweep away until its end."""
        mark = Hidden.objects.filter(campaign=self.campaign.id, doomed=False)
        if not mark.update(percent=self._percent, touched=timezone.now()):
            raise OperationalError("An import stalled for so long that it was cleared away.")

    def reveal(self) -> None:
        """Call it in the transaction that seats the GM."""
        self.require_intact()
        Hidden.objects.filter(campaign=self.campaign.id).delete()


@contextmanager
def filling(key: str = "") -> Iterator[Filling]:
    """A blank campaign, which is erased at the end of the block unless it has been revealed."""
    with batches.short_turn():
        campaign = Campaign.objects.create()
        Hidden.objects.create(campaign=campaign, key=key)
    try:
        yield Filling(campaign)
    finally:
        try:
            erase(campaign.id)
        except DatabaseError as error:
            log.error("What an import left is cleared away later: %s", error)


def percent_filled(key: str) -> int | None:
    return Hidden.objects.filter(key=key, doomed=False).values_list("percent", flat=True).first()


def hide(campaign: Campaign) -> None:
    """For good. From here on it is deleted, as far as anybody can tell."""
    with batches.short_turn():
        if Campaign.objects.filter(id=campaign.id).update(display_token=""):
            Hidden.objects.get_or_create(campaign=campaign, defaults={"doomed": True})
            Invitation.objects.filter(campaign=campaign).delete()
            SeatHolder.objects.filter(campaign=campaign).delete()


def erase(campaign_id: str) -> None:
    """Does nothing to a campaign that is not hidden."""
    with batches.short_turn():
        if not Hidden.objects.filter(campaign=campaign_id).update(doomed=True, touched=timezone.now()):
            return
    # Other rows hang on these, so they go once the others have gone.
    last: dict[Any, int] = {Entry: batches.ROWS, StoredFile: 1, Seat: 1}
    for relation in Campaign._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel):
            model = relation.field.model
            if model is not Hidden and model not in last:
                rows = model._base_manager.filter(**{relation.field.name: campaign_id})
                batches.delete(rows, _WHOLE_SHEETS_AT_ONCE)
    for model, at_once in last.items():
        batches.delete(model._base_manager.filter(campaign=campaign_id), at_once)
    batches.delete(Campaign.objects.filter(id=campaign_id), 1)


def sweep(untouched_since: datetime) -> None:
    """Erases what a server that was stopped left half done."""
    for campaign_id in Hidden.objects.filter(touched__lt=untouched_since).values_list("campaign", flat=True):
        erase(campaign_id)
