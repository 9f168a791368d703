"""The few queries that every action runs, written as SQL: building one costs several times running it."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, models

Model = TypeVar("Model", bound=models.Model)


def select(sql: str, *arguments: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, arguments)
        return list(cursor.fetchall())


def insert(row: models.Model) -> None:
    """For a row that has its id already."""
    sql, fields = _insertion(type(row))
    database = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(field.pre_save(row, add=True), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, values)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: models.Model, names: Iterable[str]) -> None:
    """Saves those fields alone."""
    fields: list[Any] = [row._meta.get_field(name) for name in names]
    if not fields:
        return
    database = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(field.pre_save(row, add=False), database) for field in fields]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    with database.cursor() as cursor:
        cursor.execute(f"UPDATE {row._meta.db_table} SET {columns} WHERE id = %s", [*values, row.pk])
        if not cursor.rowcount:
            raise DatabaseError(f"That {row._meta.model_name} is no longer stored.")


@cache
def _insertion(model: type[models.Model]) -> tuple[str, Sequence[Any]]:
    fields = model._meta.concrete_fields
    columns, places = ", ".join(f'"{field.column}"' for field in fields), ", ".join("%s" for _ in fields)
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({places})", fields


def prepared(
    model: type[Model], condition: str, joined: Sequence[str] = (), lock: bool = False
) -> Callable[..., list[Model]]:
    """Reads the rows, called `t`, that meet a condition with a `%s` for each argument.

    `joined` names foreign keys or one-to-one relations to read along; `lock` locks those rows.
    """

    @cache
    def plan() -> tuple[str, list["_Table"]]:
        tables = [_Table(model, "t")]
        source = f"{model._meta.db_table} t"
        for name in joined:
            relation: Any = model._meta.get_field(name)
            tables.append(_Table(relation.related_model, name))
            source += _join(relation)
        columns = ", ".join(column for table in tables for column in table.columns)
        sql = f"SELECT {columns} FROM {source} WHERE {condition}"
        if lock and connection.features.has_select_for_update:
            sql += f" FOR UPDATE OF {', '.join(joined)}"
        return sql, tables

    def run(*arguments: Any) -> list[Model]:
        sql, tables = plan()
        return [_assemble(tables, values) for values in select(sql, *arguments)]

    return run


def _join(relation: Any) -> str:
    name, table = f'"{relation.name}"', relation.related_model._meta.db_table
    if not relation.concrete:
        return f" LEFT JOIN {table} {name} ON {name}.{relation.field.column} = t.id"
    return f" {'LEFT' if relation.null else 'INNER'} JOIN {table} {name} ON {name}.id = t.{relation.column}"


class _Table:
    def __init__(self, model: type[models.Model], alias: str) -> None:
        self.model, self.alias = model, alias
        fields = model._meta.concrete_fields
        self.names = [field.attname for field in fields]
        self.columns = [f'"{alias}"."{field.column}"' for field in fields]
        self.converters = [(place, each) for place, field in enumerate(fields) if (each := _converter(field))]

    def row(self, values: list[Any]) -> Any:
        for place, convert in self.converters:
            if values[place] is not None:
                values[place] = convert(values[place])
        return self.model.from_db(DEFAULT_DB_ALIAS, self.names, values)


def _converter(field: Any) -> Callable[[Any], Any] | None:
    if hasattr(field, "from_db_value"):
        return lambda value: field.from_db_value(value, None, connection)
    if isinstance(field, models.DateTimeField):
        return _aware
    return None


def _aware(moment: datetime) -> datetime:
    """SQLite keeps UTC without saying so."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _assemble(tables: list[_Table], values: tuple[Any, ...]) -> Any:
    start = len(tables[0].names)
    row = tables[0].row(list(values[:start]))
    for table in tables[1:]:
        own = list(values[start : start + len(table.names)])
        start += len(own)
        if any(value is not None for value in own):
            setattr(row, table.alias, table.row(own))
    return row
