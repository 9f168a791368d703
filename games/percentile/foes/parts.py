"""The parts of the Administrator's panel that concern NPCs off stage and prepared encounters."""

from collections import defaultdict
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.forms import cleaned
from games.percentile.foes import npcs
from games.percentile.foes.encounters import prepared_encounters
from games.percentile.foes.forms import TypedForm
from games.percentile.foes.typed import Nature, read_typed
from rolls.turns.fights import is_fighting
from rules.errors import Refused
from screens.panel import Panel
from screens.screen import Part
from screens.transfer.preview import cards
from sheets.access import by_name
from sheets.files.result import Reading
from sheets.models import Character, Encounter


def _backstage(screen: Panel) -> dict[str, Any]:
    in_play = [each for each in screen.characters if not each.retired]
    absent = [each for each in in_play if not each.in_scene]
    return {
        "fighting": is_fighting(screen.campaign),
        "encounters": prepared_encounters(screen.campaign),
        "has_npcs": any(each.is_npc and not each.operative.copied for each in in_play),
        "off_stage": [each for each in absent if not each.operative.copied],
        "leftovers": [each for each in absent if each.operative.copied],
    }


def _npc(screen: Panel) -> dict[str, Any]:
    user = screen.request.user if screen.request else None
    return {
        "natures": Nature.choices,
        "fighting": is_fighting(screen.campaign),
        "runs_others": npcs.other_tables(user, screen.campaign).exists(),
    }


def _preview(screen: Panel) -> dict[str, Any]:
    if not screen.query.get("text", "").strip():
        return {}
    try:
        foes = read_typed(**cleaned(TypedForm, screen.query))
    except Refused as refusal:
        return {"refusal": str(refusal)}
    return {"cards": cards(screen.viewer, Reading("", foes))}


def _being_prepared(screen: Panel) -> str | None:
    """The operation that the case file is open at or, with none in play, the newest that is yet to come."""
    if screen.operation or screen.campaign.operation_id:
        return screen.operation.id if screen.operation else None
    to_come = screen.campaign.operations.filter(sessions=None).order_by("created")
    return to_come.values_list("id", flat=True).last()


def _encounter(screen: Panel) -> dict[str, Any]:
    asked = screen.asked("id")
    encounter = get_object_or_404(screen.campaign.encounters, id=asked) if asked else None
    counts = dict(encounter.foes.values_list("character", "count")) if encounter else {}
    rows = [(npc, counts.get(npc.id)) for npc in by_name(npcs.originals(screen.campaign))]
    return {
        "encounter": encounter,
        "rows": sorted(rows, key=lambda row: row[1] is None),
        "filed": encounter or Encounter(operation_id=_being_prepared(screen)),
    }


def _other_campaigns(screen: Panel) -> dict[str, Any]:
    user = screen.request.user if screen.request else None
    campaigns = [seat.campaign for seat in npcs.other_tables(user, screen.campaign)]
    theirs = Character.objects.filter(campaign__in=campaigns, is_npc=True, retired=False)
    found = defaultdict(list)
    for npc in by_name(theirs.filter(operative__copied=False)):
        found[npc.campaign_id].append(npc)
    return {"sources": [(campaign, found[campaign.id]) for campaign in campaigns if campaign.id in found]}


_BACKSTAGE = "character operative encounter encounterfoe fight operation campaign"
PANEL = {
    "encounters": Part("percentile/foes/backstage.html", _BACKSTAGE, context=_backstage),
    "arrivals": Part("percentile/foes/arrivals.html", _BACKSTAGE, context=_backstage),
    "npc": Part("percentile/foes/npc.html", dialog=_("Add an NPC"), context=_npc),
    "npc-preview": Part("percentile/foes/preview.html", context=_preview),
    "disguise": Part("percentile/foes/disguise.html", "character", dialog="{screen.chosen.name}"),
    "encounter": Part(
        "percentile/foes/encounter.html",
        "character encounter encounterfoe",
        dialog=_("Prepare an encounter"),
        context=_encounter,
    ),
    "other-campaigns": Part(
        "percentile/foes/other_campaigns.html",
        dialog=_("NPCs from your other campaigns"),
        context=_other_campaigns,
    ),
}
