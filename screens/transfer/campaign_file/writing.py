"""A campaign as one file."""

from typing import Any

from django.db import transaction
from pydantic_core import to_json

from campaigns.journal.writing import one_writer
from campaigns.models import Campaign, Entry
from screens.transfer.campaign_file.contents import FORMAT, carried_changes, carried_fields, carried_models


def campaign_file(campaign: Campaign) -> bytes:
    rows: dict[str, list[dict[str, Any]]] = {}
    # Every change takes the campaign's lock, so holding it makes the tables agree with each other.
    with one_writer(), transaction.atomic():
        Campaign.objects.select_for_update().get(id=campaign.id)
        for model, lookup in carried_models().items():
            own = model._base_manager.filter(**{lookup: campaign.id})
            in_order = own.order_by("seq" if model is Entry else "id")
            if found := list(in_order.values(*carried_fields(model))):
                rows[model._meta.label_lower] = found
    for entry in rows.get(Entry._meta.label_lower, ()):
        entry["changes"] = carried_changes(entry["changes"])
    return to_json({"format": FORMAT, "campaign": rows})
