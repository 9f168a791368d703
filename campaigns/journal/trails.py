"""What the journal did to one sheet, found without reading its rolls or the rest of the party's changes."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import F, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from campaigns.journal.shares import tag
from campaigns.journal.undo import Undone
from campaigns.models import Entry, Row
from campaigns.models.journal import HAS_CHANGES


def standing_about(*subjects: str | OuterRef) -> QuerySet[Any]:
    """For each `subject`, oldest first, whoever may see them.

    Filter by `place` rather than `seq`, and not by campaign, or SQLite may walk the whole journal instead.
    """
    about = Entry.objects.filter(subjects__subject__in=subjects, undone=False).exclude(kind=Undone.KIND)
    placed = about.annotate(subject=F("subjects__subject"), place=F("subjects__seq"))
    return placed.order_by("subject", "place")


def trail(subjects: Iterable[str | OuterRef], *models: type[Row]) -> QuerySet[Any]:
    """Those that changed such rows of theirs. `own` is all that an entry changed on the subject's sheet."""
    about = standing_about(*subjects).alias(changed=F("subjects__changed"))
    found = about.filter(changing(*models), HAS_CHANGES)
    return found.annotate(own=Coalesce("subjects__changes", "changes"))


def changing(*models: type[Row]) -> Q:
    """For narrowing a trail."""
    return reduce(or_, (Q(changed__contains=tag(model.journal_name())) for model in models))
