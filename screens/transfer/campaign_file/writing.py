"""A campaign as one file."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from pydantic_core import to_json

from campaigns.files import store
from campaigns.journal.writing import one_writer
from campaigns.models import Campaign, Entry, Row, StoredFile
from campaigns.upgrades import FORMAT
from screens.transfer.campaign_file.contents import carried_fields, carried_models, trim_entry
from screens.transfer.campaign_file.stored_files import encode_content, rows_at_once


def campaign_file(campaign: Campaign) -> bytes:
    file = BytesIO()  # written piece by piece, since pictures can make it too large to copy about
    file.write(b'{"format":%d,"campaign":{' % FORMAT)
    separator = b""
    # Every change takes the campaign's lock, so holding it makes the tables agree with each other.
    with one_writer(), transaction.atomic():
        Campaign.objects.select_for_update().get(id=campaign.id)
        for model in carried_models():
            rows = _rows(campaign, model)
            if first := next(rows, None):
                file.write(b"%s%s:[%s" % (separator, to_json(model.journal_name()), first))
                file.writelines(b"," + row for row in rows)
                file.write(b"]")
                separator = b","
    file.write(b"}}")
    return file.getvalue()


def _rows(campaign: Campaign, model: type[Row]) -> Iterator[bytes]:
    """One at a time, since a long journal takes many times its size as Python objects."""
    own: QuerySet[Any] = model._base_manager.filter(**{carried_models()[model]: campaign.id})
    if model is StoredFile:
        own = store.in_use(campaign)
    fields = carried_fields(model)
    columns = [field.attname for field in fields.values()]
    at_once = rows_at_once(model)
    for values in own.order_by("seq" if model is Entry else "id").values_list(*columns).iterator(at_once):
        row = dict(zip(fields, values, strict=True))
        if model is Entry:
            trim_entry(row)
        elif model is StoredFile:
            encode_content(row)
        yield to_json(row)
