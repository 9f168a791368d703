"""Copies every table between SQLite and PostgreSQL, whatever the models are."""

from collections.abc import Iterator
from typing import Any

from django.core.management.color import no_style
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import JSONField, Model, TextField
from django.db.models.functions import Cast

from fieldsheet.schema import Schema


def copy_database(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replaces Fieldsheet's tables in `target`, in one transaction."""
    models = Schema(source).models()
    present = target.introspection.table_names()
    replaced = [model for model in Schema(target).models() if model._meta.db_table in present]
    # The editor adds indexes and foreign keys as it closes, so the tables can be filled in any order.
    with target.schema_editor() as editor:
        for model in _without_link_tables(replaced):
            editor.delete_model(model)
        for model in _without_link_tables(models):
            editor.create_model(model)
        for model in models:
            _insert(model, _rows(model, source, target), target)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            editor.execute(statement)


def _without_link_tables(models: list[type[Model]]) -> list[type[Model]]:
    """The table of a many-to-many field comes and goes with the field's model."""
    return [model for model in models if not model._meta.auto_created]


def _rows(
    model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> Iterator[list[Any]]:
    fields = model._meta.concrete_fields
    # JSON, which is most of a journal, passes through as text.
    is_json = [isinstance(field, JSONField) for field in fields]
    columns = [
        Cast(f.name, TextField()) if json else f.attname for f, json in zip(fields, is_json, strict=True)
    ]
    for row in model._base_manager.using(source.alias).values_list(*columns).iterator():
        yield [
            value if json else field.get_db_prep_save(value, target)
            for field, json, value in zip(fields, is_json, row, strict=True)
        ]


def _insert(model: type[Model], rows: Any, target: BaseDatabaseWrapper) -> None:
    quote = target.ops.quote_name
    columns = [quote(str(field.column)) for field in model._meta.concrete_fields]
    table = f"{quote(model._meta.db_table)} ({', '.join(columns)})"
    with target.cursor() as cursor, target.wrap_database_errors:
        if target.vendor == "sqlite":
            cursor.executemany(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(columns))})", rows)
            return
        with cursor.copy(f"COPY {table} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
