"""A campaign as one file."""

from typing import IO, Any

from django.db.models import QuerySet
from pydantic_core import to_json

from campaigns.bulk import batches
from campaigns.bulk.giving_way import give_way
from campaigns.files import store
from campaigns.models import Campaign, Entry, Row, StoredFile
from campaigns.upgrades import FORMAT
from screens.transfer.campaign_file.contents import carried_fields, carried_models, trim_entry
from screens.transfer.campaign_file.stored_files import write_content


def write_campaign(campaign: Campaign, output: IO[bytes]) -> None:
    """Row by row, since a long journal takes many times its size as Python objects."""
    output.write(b'{"format":%d,"campaign":{' % FORMAT)
    with batches.snapshot():
        tables = [(model, rows) for model in carried_models() if (rows := _own(campaign, model)).exists()]
        for place, (model, rows) in enumerate(tables):
            output.write(b"%s%s:[" % (b"," if place else b"", to_json(model.journal_name())))
            _write_rows(model, rows, output)
            output.write(b"]")
    output.write(b"}}")


def _own(campaign: Campaign, model: type[Row]) -> QuerySet[Any]:
    if model is StoredFile:
        return store.in_use(campaign).order_by("id")
    own = model._base_manager.filter(**{carried_models()[model]: campaign.id})
    return own.order_by("seq" if model is Entry else "id")


def _write_rows(model: type[Row], rows: QuerySet[Any], output: IO[bytes]) -> None:
    fields = dict(carried_fields(model))
    if model is StoredFile:
        del fields["content"]
    columns = [field.attname for field in fields.values()]
    for place, values in enumerate(rows.values_list(*columns).iterator(batches.ROWS)):
        give_way()
        row = dict(zip(fields, values, strict=True))
        if place:
            output.write(b",")
        if model is Entry:
            trim_entry(row)
        if model is StoredFile:
            _write_file(row, output)
        else:
            output.write(to_json(row))


def _write_file(row: dict[str, Any], output: IO[bytes]) -> None:
    output.write(to_json(row).removesuffix(b"}") + b',"content":"')
    write_content(StoredFile.objects.values_list("content", flat=True).get(id=row["id"]), output)
    output.write(b'"}')
