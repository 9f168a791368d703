"""What a campaign file holds: the rows and fields that are marked `EXPORTED`, and nothing else."""

from functools import cache
from graphlib import TopologicalSorter
from typing import Any

from django.db.models import Field, ForeignKey

from campaigns.journal.changes import row_models
from campaigns.models import Campaign, Row


@cache
def references(model: type[Row]) -> list[ForeignKey]:
    return [field for field in model._meta.concrete_fields if isinstance(field, ForeignKey)]


@cache
def carried_models() -> dict[type[Row], str]:
    """Each model that travels, with the lookup that leads from it to its campaign's id."""
    candidates = [model for model in row_models().values() if model.EXPORTED]
    lookups: dict[Any, str] = {Campaign: "id"}
    while nearest := {
        model: f"{field.name}__{lookups[field.related_model]}"
        for model in candidates
        for field in references(model)
        if model not in lookups and field.related_model in lookups and not field.null
    }:
        lookups |= nearest
    return lookups


@cache
def models_by_name() -> dict[str, type[Row]]:
    return {model.journal_name(): model for model in carried_models()}


@cache
def in_order_of_need() -> list[type[Row]]:
    """The models of a campaign's rows, each after those that it refers to."""
    needs: dict[Any, list[Any]] = {
        model: [field.related_model for field in references(model)]
        for model in carried_models()
        if model is not Campaign
    }
    return [model for model in TopologicalSorter(needs).static_order() if model in needs]


def carried_fields(model: type[Row]) -> dict[str, Field]:
    """By their journal names."""
    fields = model.journal_fields().items()
    return {name: field for name, field in fields if field.primary_key or field.attname in model.EXPORTED}


def trim_entry(entry: dict[str, Any]) -> None:
    """The journal, too, knows invitation codes, accounts and whatever else is not exported."""
    entry["changes"] = _carried_changes(entry["changes"])
    if entry["kind"] == "undo":
        quoted = entry["data"]["of"]
        quoted["changes"] = _carried_changes(quoted["changes"])


def _carried_changes(changes: list[Any]) -> list[Any]:
    carried = []
    for change in changes:
        if (model := models_by_name().get(change["row"])) is None:
            continue
        fields = carried_fields(model)
        if not change["field"]:
            carried.append(change | {side: _only(fields, change[side]) for side in ("before", "after")})
        elif change["field"] in fields:
            carried.append(change)
    return carried


def _only(fields: dict[str, Field], row: dict[str, Any] | None) -> dict[str, Any] | None:
    return None if row is None else {name: value for name, value in row.items() if name in fields}
