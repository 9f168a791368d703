"""Frequent queries, turned into SQL once: building one costs several times what running it does."""

from collections.abc import Callable
from copy import copy
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_UNLIKELY_NUMBER = 2_000_000_000


def prepared(build: Callable[Arguments, QuerySet[Any, Result]]) -> Callable[Arguments, list[Result]]:
    """`build` gets texts and whole numbers, by position, and may only compare columns with them."""

    @cache
    def compiled(types: tuple[type, ...]) -> tuple[Any, ...]:
        markers = [
            _UNLIKELY_NUMBER + place if each is int else f"<{place}>" for place, each in enumerate(types)
        ]
        queryset = build(*markers)  # type: ignore[call-arg, arg-type]
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        assert all(marker in parameters for marker in markers), "An argument did not reach the SQL as it was."
        return queryset, compiler, sql, parameters, markers

    @wraps(build)
    def run(*arguments: Any, **_: Any) -> list[Result]:
        queryset, template, sql, parameters, markers = compiled(tuple(map(type, arguments)))
        values = [arguments[markers.index(each)] if each in markers else each for each in parameters]
        compiler = copy(template)
        compiler.connection, compiler.as_sql = connections[DEFAULT_DB_ALIAS], lambda: (sql, values)
        queryset = queryset.all()
        queryset.query.get_compiler = lambda *_, **__: compiler
        return list(queryset)

    return run
