"""Reading and writing many rows without keeping other tables waiting."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import AutoField, Field, Model, QuerySet

from campaigns.bulk.giving_way import give_way
from campaigns.journal.writing import one_writer

ROWS = 250
BYTES = 2**20

Values = tuple[Any, ...]
Item = TypeVar("Item")


def chunks(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read sees the database as it was at one moment, and no writer waits."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        # Not `atomic`, which here begins by taking the write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                connection.rollback()
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


@contextmanager
def short_turn() -> Iterator[None]:
    """One of many transactions. Those who waited for it go before the next."""
    with one_writer(), transaction.atomic():
        yield
    give_way()


@cache
def _columns(model: type[Model]) -> list[Field]:
    return [field for field in model._meta.concrete_fields if not isinstance(field, AutoField)]


def values_of(row: Model) -> Values:
    """As the database takes them. This is most of an insert's work, and needs no lock."""
    give_way()
    database = connections[DEFAULT_DB_ALIAS]
    return tuple(
        field.get_db_prep_save(field.pre_save(row, add=True), database) for field in _columns(type(row))
    )


def insert(model: type[Model], rows: Iterable[Values]) -> None:
    for batch in _batches(rows):
        with short_turn():
            insert_now(model, batch)


def insert_now(model: type[Model], rows: list[Values]) -> None:
    quote = connection.ops.quote_name
    columns = [quote(str(field.column)) for field in _columns(model)]
    places = ", ".join("%s" for _column in columns)
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(columns)}) VALUES ({places})"
    with connection.cursor() as cursor:
        cursor.executemany(statement, rows)


def after_growth(*models: type[Model]) -> None:
    """Until PostgreSQL next counts their rows, it would keep plans that suit only small tables."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {', '.join(model._meta.db_table for model in models)}")


def _batches(rows: Iterable[Values]) -> Iterator[list[Values]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += _size(row)
        if len(batch) == ROWS or size >= BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _size(row: Values) -> int:
    unwrapped = (getattr(value, "obj", value) for value in row)  # both drivers wrap bytes
    return sum(len(value) for value in unwrapped if isinstance(value, str | bytes))


def delete(rows: QuerySet[Any], at_once: int) -> None:
    while ids := list(rows.order_by().values_list("pk", flat=True)[:at_once]):
        with short_turn():
            rows.model._base_manager.filter(pk__in=ids).only("pk").delete()
