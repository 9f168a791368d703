"""What a campaign file holds: every row that hangs from the campaign, but nothing that lets anyone in."""

from functools import cache
from typing import Any

from django.apps import apps
from django.db.models import Field, ForeignKey

from campaigns.models import Campaign, Entry, Invitation, Row, User

_PRIVATE_FIELDS = {Campaign: "display_token", Entry: "key"}


def row_models() -> list[type[Row]]:
    return [model for model in apps.get_models() if issubclass(model, Row)]


def references(model: type[Row]) -> list[ForeignKey]:
    return [field for field in model._meta.concrete_fields if isinstance(field, ForeignKey)]


@cache
def carried_models() -> dict[type[Row], str]:
    """Each model that travels, with the lookup that leads from it to its campaign's id."""
    candidates = [
        model
        for model in row_models()
        if model is not Invitation and all(field.related_model is not User for field in references(model))
    ]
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
def models_by_label() -> dict[str, type[Row]]:
    return {model.journal_name(): model for model in carried_models()}


@cache
def carried_fields(model: type[Row]) -> dict[str, Field]:
    return {f.attname: f for f in model._meta.concrete_fields if f.name != _PRIVATE_FIELDS.get(model)}


def carried_changes(changes: list[Any]) -> list[Any]:
    """The journal, too, knows invitation codes, accounts and the display's token."""
    return [
        change
        for change in changes
        if (model := models_by_label().get(change["row"]))
        and (not change["field"] or change["field"] in carried_fields(model))
    ]
