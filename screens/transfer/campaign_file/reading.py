"""From an uploaded campaign file to unsaved rows. They wait on disk, so memory holds one at a time."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Field
from django.utils.translation import gettext as _
from pydantic_core import from_json, to_json

from campaigns.models import Entry, Row, StoredFile
from campaigns.models.row import ID_LENGTH
from campaigns.upgrades import needed_across_tables, upgrade_across_tables, upgraded
from rules.errors import Refused
from screens.transfer.campaign_file import parsing
from screens.transfer.campaign_file.contents import (
    carried_fields,
    models_by_name,
    references,
    trim_entry,
)
from screens.transfer.campaign_file.ids import Ids, is_id
from screens.transfer.campaign_file.stored_files import Contents
from sheets.files.values import shorten

# What reading plain data raises where it is not as expected. Pydantic's errors are `ValueError`s.
MALFORMED = (AttributeError, LookupError, TypeError, ValueError, ArithmeticError, RecursionError)

_NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")

AnyRow = TypeVar("AnyRow", bound=Row)


def damaged(reason: str) -> Refused:
    return Refused(_("This campaign file is damaged: %(reason)s. Nothing was imported.") % {"reason": reason})


def _badly_laid_out() -> Refused:
    return damaged(_("its rows are not laid out as Fieldsheet writes them"))


class Tables(ExitStack):
    """A file's rows in today's format, as rows of the campaign with the given id."""

    def __init__(self, campaign_id: str) -> None:
        super().__init__()
        self.counts: Counter[type[Row]] = Counter()
        self._ids = Ids(campaign_id)
        self._lines: dict[type[Row], IO[bytes]] = defaultdict(self._scratch_file)
        self._contents = Contents(self._scratch_file())

    def _scratch_file(self) -> IO[bytes]:
        return self.enter_context(TemporaryFile())

    def read(self, file: IO[bytes], after_each_row: Callable[[], None]) -> None:
        try:
            for name, values in _upgraded_rows(file):
                _refuse_unknown({name} - models_by_name().keys())
                self._add(models_by_name()[name], values)
                after_each_row()
        except MALFORMED as error:
            raise _badly_laid_out() from error
        self._ids.declare_those_of_this_site()

    def _add(self, model: type[Row], values: dict[str, Any]) -> None:
        _refuse_unknown(values.keys() - carried_fields(model).keys())
        self._declare(values["id"], model)
        if model is Entry:
            trim_entry(values)
            for named in [*values["names"].keys(), *(change["id"] for change in values["changes"])]:
                self._declare(named)
        elif model is StoredFile:
            try:
                self._contents.take_from(values)
            except MALFORMED as error:
                raise damaged(_("its pictures and PDFs cannot be read, or are too large")) from error
        line = to_json(values)
        if b"\\u0000" in line and _NUL.search(line):
            raise damaged(_("it holds a null character"))
        self._ids.look_through(line)
        self._lines[model].write(line + b"\n")
        self.counts[model] += 1

    def _declare(self, old: str, model: type[Row] | None = None) -> None:
        if not is_id(old):
            raise damaged(_("an id is not %(length)d small letters") % {"length": ID_LENGTH})
        self._ids.declare(old, model)

    def rows(self, model: type[AnyRow]) -> Iterator[AnyRow]:
        """A field that the file lacks takes its default, so that older files still open."""
        fields, links = carried_fields(model), references(model)
        self._lines[model].seek(0)
        for number, line in enumerate(self._lines[model]):
            try:
                old, new = from_json(line), from_json(self._ids.replace_in(line))
                row = model(**{fields[name].attname: _value(fields[name], new[name]) for name in new})
            except MALFORMED as error:
                raise _badly_laid_out() from error
            for link in links:
                target = old.get(model.journal_field(link.attname))
                if target is not None and not self._ids.has_row(link.related_model, target):
                    where = {"row": model._meta.verbose_name, "field": link.name}
                    raise damaged(_("one %(row)s’s %(field)s is not in the file") % where)
            if isinstance(row, StoredFile):
                row.content = self._contents.of(number)
            yield row


def _upgraded_rows(file: IO[bytes]) -> Iterator[tuple[str, dict[str, Any]]]:
    version = parsing.format_of(file)
    held_back: dict[str, list[dict[str, Any]]] = {}
    for old_name, old in parsing.rows_of(file, version):
        name, values = upgraded(old_name, old, version)
        if needed_across_tables(name, values, version):
            held_back.setdefault(name, []).append(values)
        else:
            yield name, values
    upgrade_across_tables(held_back, version)
    for name, table in held_back.items():
        for values in table:
            yield name, values


def _refuse_unknown(names: set[str]) -> None:
    if names:
        raise Refused(
            _("This Fieldsheet has no place for “%(name)s”. The file may come from a newer one.")
            % {"name": shorten(min(names))}
        )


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
