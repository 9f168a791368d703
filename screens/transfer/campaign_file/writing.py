"""A campaign as one file."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from pydantic_core import to_json

from campaigns.files import store
from campaigns.journal.writing import one_writer
from campaigns.models import Campaign, Entry, Row, StoredFile
from campaigns.upgrades import FORMAT
from screens.transfer.campaign_file.contents import carried_fields, carried_models, trim_entry
from screens.transfer.campaign_file.stored_files import encode_content


def campaign_file(campaign: Campaign) -> bytes:
    tables = []
    # Every change takes the campaign's lock, so holding it makes the tables agree with each other.
    with one_writer(), transaction.atomic():
        Campaign.objects.select_for_update().get(id=campaign.id)
        for model in carried_models():
            if rows := b",".join(_rows(campaign, model)):
                tables.append(b"%s:[%s]" % (to_json(model.journal_name()), rows))
    return b'{"format":%d,"campaign":{%s}}' % (FORMAT, b",".join(tables))


def _rows(campaign: Campaign, model: type[Row]) -> Iterator[bytes]:
    """One at a time, since a long journal takes many times its size as Python objects."""
    own: QuerySet[Any] = model._base_manager.filter(**{carried_models()[model]: campaign.id})
    if model is StoredFile:
        own = store.in_use(campaign)
    fields = carried_fields(model)
    columns = [field.attname for field in fields.values()]
    for values in own.order_by("seq" if model is Entry else "id").values_list(*columns).iterator():
        row = dict(zip(fields, values, strict=True))
        if model is Entry:
            trim_entry(row)
        elif model is StoredFile:
            encode_content(row)
        yield to_json(row)
