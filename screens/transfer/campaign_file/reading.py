"""From an uploaded campaign file to unsaved rows that can refer only to each other."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Field
from django.utils.translation import gettext as _
from pydantic_core import from_json, to_json

from campaigns.journal.changes import row_models
from campaigns.models import Entry, EntrySubject, Row, StoredFile, new_id
from campaigns.models.row import ID_LENGTH
from campaigns.upgrades import FORMAT, STEPS, upgrade_across_tables, upgraded
from rules.errors import Refused
from screens.transfer.campaign_file.contents import (
    carried_fields,
    models_by_name,
    references,
    trim_entry,
)
from screens.transfer.campaign_file.stored_files import take_contents
from sheets.files.result import check_format
from sheets.files.values import shorten

Rows = dict[type[Row], list[Any]]
Tables = dict[str, list[dict[str, Any]]]

# What reading plain data raises where it is not as expected. Pydantic's errors are `ValueError`s.
MALFORMED = (AttributeError, LookupError, TypeError, ValueError, ArithmeticError)

_ID = re.compile(rf"(?<![a-z\\])[a-z]{{{ID_LENGTH}}}(?![a-z])")
_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")


def damaged(reason: str) -> Refused:
    return Refused(_("This campaign file is damaged: %(reason)s. Nothing was imported.") % {"reason": reason})


def read_rows(data: bytes) -> Rows:
    tables = _tables(data)
    try:
        contents = take_contents(tables.get(StoredFile.journal_name(), []))
    except MALFORMED as error:
        raise damaged(_("its pictures and PDFs cannot be read, or are too large")) from error
    try:
        tables = _with_new_ids(tables)
    except MALFORMED as error:
        raise damaged(_("its rows are not laid out as Fieldsheet writes them")) from error
    rows: Rows = {model: _rows(model, tables.get(name, [])) for name, model in models_by_name().items()}
    for file, content in zip(rows[StoredFile], contents, strict=True):
        file.content = content
    _check_references(rows)
    return rows


def _parsed(data: bytes) -> Any:
    """Straight from the bytes: as text, a large file can take four times the memory."""
    try:
        return from_json(data.removeprefix(BOM_UTF8), allow_inf_nan=False)
    except ValueError:
        data.decode()  # which says so, if it is no text at all
        raise


def _tables(data: bytes) -> Tables:
    try:
        document = _parsed(data)
    except UnicodeDecodeError as error:
        raise Refused(
            _("This is not a campaign file, which is UTF-8 text. For a backup, run: fieldsheet restore")
        ) from error
    except ValueError as error:
        raise Refused(
            _("This is not a campaign file, or it was cut short (%(error)s).") % {"error": error}
        ) from error
    if not isinstance(document, dict) or not isinstance(document.get("campaign"), dict):
        raise Refused(
            _("This is not a campaign file. To bring in characters, open a campaign and use Import.")
        )
    if type(document.get("format")) is not int or document["format"] not in STEPS:
        check_format(document.get("format"), FORMAT)
    tables: Tables = {}
    try:
        for old_name, table in document["campaign"].items():
            for old in table:
                name, values = upgraded(old_name, old, document["format"])
                tables.setdefault(name, []).append(values)
        upgrade_across_tables(tables, document["format"])
    except MALFORMED as error:
        raise damaged(_("its rows are not laid out as Fieldsheet writes them")) from error
    _refuse_unknown(tables.keys() - models_by_name().keys())
    return tables


def _refuse_unknown(names: set[str]) -> None:
    if names:
        raise Refused(
            _("This Fieldsheet has no place for “%(name)s”. The file may come from a newer one.")
            % {"name": shorten(min(names))}
        )


def _with_new_ids(tables: Tables) -> Tables:
    """Ids also stand in entries' data, in keys and in paths, so they are replaced throughout the text.

    That includes any id of this site which the file merely mentions: afterwards it points at nothing.
    """
    declared = {values["id"] for table in tables.values() for values in table}
    for entry in tables.get(Entry.journal_name(), ()):
        trim_entry(entry)
        declared |= entry["names"].keys() | {change["id"] for change in entry["changes"]}
    if not all(map(_ID.fullmatch, declared)):
        raise damaged(_("an id is not %(length)d small letters") % {"length": ID_LENGTH})
    text = to_json(tables).decode()
    if "\\u0000" in text and _NUL.search(text):
        raise damaged(_("it holds a null character"))
    mentioned = set(_ID.findall(text)).intersection(_ids_of_this_site())
    renamed = {old: new_id() for old in declared | mentioned}
    return from_json(_ID.sub(lambda found: renamed.get(found[0], found[0]), text))


def _ids_of_this_site() -> Iterator[str]:
    for model in row_models().values():
        yield from model._base_manager.values_list("id", flat=True).iterator()
    yield from EntrySubject.objects.values_list("subject", flat=True).distinct()  # deleted characters


def _rows(model: type[Row], table: list[dict[str, Any]]) -> list[Row]:
    """A field that the file lacks takes its default, so that older files still open."""
    fields = carried_fields(model)
    _refuse_unknown({name for values in table for name in values} - fields.keys())
    return [
        model(**{fields[name].attname: _value(fields[name], value) for name, value in values.items()})
        for values in table
    ]


def _value(field: Field, given: Any) -> Any:
    try:
        value = field.to_python(given)
        field.run_validators(value)
        if value not in field.empty_values and not field.is_relation:
            field.validate(value, None)
    except (ValidationError, TypeError, OverflowError) as error:
        where = {"row": field.model._meta.verbose_name, "field": field.name, "value": shorten(str(given))}
        raise damaged(_("one %(row)s’s %(field)s is “%(value)s”") % where) from error
    return value


def _check_references(rows: Rows) -> None:
    ids: dict[Any, set[str]] = {model: {row.id for row in table} for model, table in rows.items()}
    for model, table in rows.items():
        for field in references(model):
            if {getattr(row, field.attname) for row in table} - ids[field.related_model] - {None}:
                where = {"row": model._meta.verbose_name, "field": field.name}
                raise damaged(_("one %(row)s’s %(field)s is not in the file") % where)
