"""Files are kept beside the journal. One that is no longer used stays a while, so that undo can find it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from django.db.models import Exists, ManyToOneRel, OneToOneRel, OuterRef, Q, QuerySet, Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from campaigns.bulk import batches
from campaigns.models import Campaign, StoredFile
from rules.errors import Refused

MOST_CAMPAIGN_MB = 150
SAVED_AHEAD_BYTES = 2**19


@contextmanager
def saved_ahead(campaign: Campaign, files: Sequence[StoredFile]) -> Iterator[None]:
    """Saves large files one by one before their action, which would hold the lock for all of them at once."""
    large = [file for file in files if len(file.content) > SAVED_AHEAD_BYTES]
    try:
        for file in large:
            with batches.short_turn():
                locked = Campaign.objects.select_for_update().filter(id=campaign.id).first()
                if locked and _has_room(campaign, len(file.content)):
                    file.campaign = campaign
                    file.save(force_insert=True)
        yield
    finally:
        batches.delete(campaign.files.filter(id__in=[file.id for file in large]).exclude(_is_used()), 1)


def keep(campaign: Campaign, *files: StoredFile) -> None:
    """Call it once in an action, with all its files, and then refer to them through the draft."""
    saved = set(campaign.files.filter(id__in=[file.id for file in files]).values_list("id", flat=True))
    unsaved = [file for file in files if file.id not in saved]
    make_room(campaign, unsaved, sparing=saved)
    for file in unsaved:
        file.campaign = campaign
        file.save(force_insert=True)


def make_room(campaign: Campaign, files: Sequence[StoredFile], sparing: Collection[str] = ()) -> None:
    needed = sum(len(file.content) for file in files)
    if needed and not _has_room(campaign, needed):
        _delete(campaign.files.exclude(_is_used()).exclude(id__in=sparing))
        if not _has_room(campaign, needed):
            cause = _("This campaign has no room for that: its pictures and PDFs may take %(most)d MB.")
            raise Refused(cause % {"most": MOST_CAMPAIGN_MB})


def in_use(campaign: Campaign) -> QuerySet[StoredFile]:
    return campaign.files.filter(_is_used())


def sweep(campaign: Campaign) -> None:
    """At the end of a game session. A file goes once two in a row have ended without a use for it."""
    in_use(campaign).filter(spare=True).update(spare=False)
    unused = campaign.files.exclude(_is_used())
    _delete(unused.filter(spare=True))
    unused.update(spare=True)


def _has_room(campaign: Campaign, needed: int) -> bool:
    taken = campaign.files.aggregate(size=Sum(Length("content"), default=0))["size"]
    return taken + needed <= MOST_CAMPAIGN_MB * 2**20


def _delete(files: QuerySet[StoredFile]) -> None:
    files.only("id").delete()


def _is_used() -> Q:
    used = Q()
    for relation in StoredFile._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel | OneToOneRel):
            users = relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("id")})
            used |= Q(Exists(users))
    return used
