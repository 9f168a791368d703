"""Tomes and rituals on the panel and on a sheet."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Prefetch
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models import Audience
from games.percentile.combat.able import those_able
from games.percentile.lore.using import ritual_chance
from rules.percentile.ability import Activity
from rules.percentile.names import abbreviation, rolled_name
from rules.text import sort_key
from screens.panel import Panel
from screens.screen import Part
from screens.sheet import Sheet
from sheets.models import HeldLore, Lore, LoreKind


@dataclass
class Shelved:
    """A tome or ritual as the GM reads it."""

    lore: Lore

    @property
    def skills(self) -> str:
        return ", ".join(
            f"{rolled_name(name)} +{points}" for name, points in sorted(self.lore.skills.items())
        )

    @property
    def studying(self) -> list[str]:
        lore = self.lore
        san = lore.san_loss and _("SAN loss %(loss)s") % {"loss": lore.san_loss}
        unnatural = _("Unnatural +%(points)d") % {"points": lore.unnatural} if lore.unnatural else ""
        parts = [lore.get_kind_display(), lore.language, lore.study_time, san, unnatural, self.skills]
        return list(filter(None, parts))

    @property
    def each_use(self) -> list[str]:
        lore = self.lore
        costs = {"WP": lore.use_wp, "SAN": lore.use_san, "HP": lore.use_hp, "POW": lore.use_pow}
        return [
            f"{cost} {abbreviation(name)}" for name, cost in costs.items() if cost
        ] + lore.use_words.splitlines()

    @property
    def rituals(self) -> list[Lore]:
        return sorted(
            (each.ritual for each in self.lore.contents.all()), key=lambda each: sort_key(each.name)
        )


def _library(panel: Panel) -> dict[str, Any]:
    holders = HeldLore.objects.filter(gone=False).select_related("character").order_by("character__name")
    written = panel.campaign.lore.prefetch_related("contents__ritual", Prefetch("holders", holders))
    shelf = [Shelved(each) for each in sorted(written, key=lambda each: (sort_key(each.name), each.id))]
    in_play = [each for each in panel.characters if not each.retired] if shelf else []
    return {"shelf": shelf, "able": {each.id for each in those_able(in_play, Activity.ACT)}}


def _asked_for(panel: Panel) -> Lore:
    """With none named, it is a blank one."""
    if lore_id := panel.asked("lore"):
        return get_object_or_404(panel.campaign.lore, id=lore_id)
    return Lore(id="", kind=LoreKind.RITUAL if panel.asked("kind") == LoreKind.RITUAL else LoreKind.TOME)


def _form(panel: Panel) -> dict[str, Any]:
    lore = _asked_for(panel)
    return {
        "lore": lore,
        "shelved": Shelved(lore),
        "rituals": panel.campaign.lore.filter(kind=LoreKind.RITUAL).order_by("name"),
        "held_rituals": {each.ritual_id for each in lore.contents.all()},
    }


def _handing(panel: Panel) -> dict[str, Any]:
    """It starts from what somebody has been told already, so that a second copy gives nothing away."""
    lore = _asked_for(panel)
    return {"lore": lore, "given": HeldLore.objects.filter(lore=lore.id).order_by("gone", "name").first()}


def _on_sheet(sheet: Sheet) -> dict[str, Any]:
    held = sheet.character.lore.filter(gone=False).select_related("lore")
    rows = sorted(held, key=lambda each: (sort_key(each.name), each.id))
    knows_san = rows and sheet.viewer.may_see(Audience.SANITY, sheet.subject_id)
    return {"rows": rows, "chance": ritual_chance(sheet.character, "").base if knows_san else None}


PANEL = {
    "library": Part(
        "percentile/lore/library.html",
        "lore tomeritual heldlore character resource operative",
        context=_library,
    ),
    "lore-form": Part("percentile/lore/form.html", dialog=gettext_lazy("Tome or ritual"), context=_form),
    "lore-handing": Part(
        "percentile/lore/handing.html",
        "character",
        dialog=gettext_lazy("Hand it over"),
        context=_handing,
    ),
}
SHEET = {
    "lore": Part(
        "percentile/lore/held.html", "heldlore:{id} resource:{id} operative:{id}", context=_on_sheet
    ),
}
