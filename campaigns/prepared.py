"""Frequent queries, turned into SQL once: building one costs several times what running it does."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_UNLIKELY_NUMBER = 32_123  # fits the smallest column, or Django would compile the comparison away


def _altered(original: Any, **attributes: Any) -> Any:
    twin = object.__new__(type(original))
    twin.__dict__ = original.__dict__ | attributes
    return twin


class _Statement:
    """A query compiled with markers where its arguments go. Threads share it, so running changes nothing."""

    def __init__(self, queryset: Any, markers: list[int | str]) -> None:
        self.queryset, self.markers = queryset, markers
        self.compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        assert all(each in self.parameters for each in markers), "An argument did not reach the SQL whole."
        converters = self.compiler.get_converters([column for column, *_ in self.compiler.select])
        self.compiler.get_converters = lambda _: converters

    def rows(self, arguments: tuple[Any, ...]) -> list[Any]:
        markers = self.markers
        values = [arguments[markers.index(each)] if each in markers else each for each in self.parameters]
        compiler = _altered(
            self.compiler, connection=connections[DEFAULT_DB_ALIAS], as_sql=lambda: (self.sql, values)
        )
        query = _altered(self.queryset.query, get_compiler=lambda *_, **__: compiler)
        return list(_altered(self.queryset, _query=query, _db=DEFAULT_DB_ALIAS))


def prepared(build: Callable[Arguments, QuerySet[Any, Result]]) -> Callable[Arguments, list[Result]]:
    """`build` gets texts and whole numbers, by position, and may only compare columns with them."""

    @cache
    def statement(types: tuple[type, ...]) -> _Statement:
        markers: list[int | str] = [
            _UNLIKELY_NUMBER + place if each is int else f"<{place}>" for place, each in enumerate(types)
        ]
        return _Statement(build(*markers), markers)  # type: ignore[call-arg, arg-type]

    @wraps(build)
    def run(*arguments: Any, **_: Any) -> list[Result]:
        return statement(tuple(map(type, arguments))).rows(arguments)

    return run
