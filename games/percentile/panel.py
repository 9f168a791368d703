"""The Administrator's panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from django.db.models import prefetch_related_objects
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.journal.item import Item
from campaigns.models import Entry
from games.percentile.combat import able, injury_parts, older_attacks, prompts
from games.percentile.combat import parts as fight_parts
from games.percentile.foes import parts as foe_parts
from games.percentile.home import parts as home_parts
from games.percentile.lives import parts as life_parts
from games.percentile.lives.fallen import fates
from games.percentile.lore import parts as lore_parts
from games.percentile.operatives import condition
from games.percentile.operatives.topics import TOPICS
from games.percentile.sanity import parts as sanity_parts
from games.percentile.skills import marked_boxes
from games.percentile.skills import parts as skill_parts
from games.percentile.skills.improvement import awaited_dice
from games.percentile.skills.skill_list import SkillList
from games.percentile.skills.who_has import WhoHas, sanity_row
from rolls.models import AwaitedDie, PendingLoss
from rules.percentile.ability import Activity
from rules.percentile.improvement import FORMULAS
from rules.percentile.stats import STATS
from screens.panel import Card, Panel
from screens.screen import Part
from screens.vitals import Vital
from sheets.access import any_held
from sheets.models import Character, Operative


@dataclass
class Hit:
    item: Item
    targets: list[Character]


class OperativePanel(Panel):
    template = "percentile/panel/panel.html"
    parts: ClassVar[dict[str, Part]] = Panel.parts | {
        "waiting": Part(
            "percentile/panel/waiting.html",
            "seat awaiteddie character operative condition "
            "kind:damage kind:wound kind:put-aside waitingattack fight move",
        ),
        "hit": Part(
            "percentile/panel/hit.html", "character kind:wound", dialog=gettext_lazy("Who takes the hit?")
        ),
        "settings": Part(
            "percentile/panel/settings.html", "campaign", dialog=gettext_lazy("Campaign settings")
        ),
        **fight_parts.PANEL,
        "party": replace(Panel.parts["party"], watch=f"{Panel.parts['party'].watch} disorder"),
        **skill_parts.PANEL,
        **home_parts.PANEL,
        **lore_parts.PANEL,
        **sanity_parts.PANEL,
        **foe_parts.PANEL,
        **life_parts.PANEL,
    }
    stats = STATS
    formulas = FORMULAS

    @cached_property
    def skill_list(self) -> SkillList:
        return SkillList.of(self.campaign)

    @cached_property
    def marked(self) -> dict[str, set[str]]:
        return marked_boxes.of_campaign(self.campaign)

    def cards_of(self, characters: list[Character]) -> list[Card]:
        prefetch_related_objects(characters, "disorders")
        return super().cards_of(characters)

    def annotate(self, vitals: Sequence[Vital], character: Character) -> None:
        condition.annotate(vitals, character.operative)
        condition.allow_hits(vitals, character)

    def card(self, character: Character) -> Card:
        card = super().card(character)
        card.warnings = condition.warnings(card.vitals, character.operative)
        card.actions = injury_parts.care_for(
            character, able.condition_from(character, character.resources.all())
        )
        sanity_parts.describe_on(card)
        card.summary = marked_boxes.in_words(self.marked[character.id])
        return card

    def pushed(self, item: Item) -> Iterator[str]:
        yield from super().pushed(item)
        yield from marked_boxes.for_the_panel(item)
        if shaken := {change["subject"] for change in item.entry.changes if TOPICS["san"](change)}:
            yield from self._sanity_of(shaken)

    def _sanity_of(self, ids: set[str]) -> Iterator[str]:
        """Whole cards, since they warn of the Breaking Point, and the one row of "Who has"."""
        for card in self.cards_of([each for each in self.party if each.id in ids]):
            yield self.piece("panel/card.html", card=card, character=card.character, vitals=card.vitals)
        yield self.piece("percentile/panel/who_has.html#lone_row", row=sanity_row(self.party))

    @cached_property
    def party(self) -> list[Character]:
        """Without the dead and the lost."""
        everyone = super().party
        prefetch_related_objects(everyone, "resources")
        conditions = [(each, able.condition_from(each, each.resources.all())) for each in everyone]
        return [each for each, state in conditions if state.can(Activity.BE_CALLED)]

    @cached_property
    def injuries(self) -> list[injury_parts.OpenInjury]:
        if not any_held(Operative, self.campaign, "t.injury_test_due OR t.injury_loss > 0"):
            return []
        return injury_parts.open_injuries(self.campaign)

    @property
    def awards(self) -> dict[str, str]:
        return {"resource:SAN": _("SAN")} | super().awards

    @cached_property
    def who_has(self) -> WhoHas:
        return WhoHas(self.party, self.skill_list)

    @cached_property
    def everyone(self) -> WhoHas:
        return WhoHas([each for each in self.characters if not each.retired], self.skill_list)

    @cached_property
    def attacks_waiting(self) -> list[prompts.Asked]:
        return prompts.asked_at_the_table(self.viewer, lambda: self.characters)

    @cached_property
    def witnesses(self) -> list[Character]:
        """Who would see a creature on stage."""
        return [each for each in self.party if each.in_scene]

    @cached_property
    def awaited(self) -> list[AwaitedDie]:
        if not any_held(AwaitedDie, self.campaign):
            return []
        return list(awaited_dice(self.campaign).order_by("character__name", "character", "rating__name"))

    @property
    def pending_losses(self) -> list[PendingLoss]:
        if not any_held(PendingLoss, self.campaign):
            return []
        return list(
            PendingLoss.objects.filter(character__campaign=self.campaign, character__retired=False)
            .exclude(character__in=fates(self.viewer))
            .select_related("character")
        )

    @property
    def unfinished(self) -> list[str]:
        losses = [_("%(name)s’s SAN loss") % {"name": loss.character.name} for loss in self.pending_losses]
        attacks = [_("an attack that waits")] if self.attacks_waiting else []
        return [*super().unfinished, *losses, *attacks]

    @cached_property
    def hit(self) -> Hit | None:
        """Of format 1's damage rolls, the one asked for, or else the one that still needs a target."""
        if asked := self.asked("entry"):
            rolled: Entry | None = get_object_or_404(self.viewer.entries(), id=asked, kind="damage")
        else:
            rolled = older_attacks.unapplied(self.viewer)
        if rolled is None:
            return None
        spared = older_attacks.struck_by(rolled) | (set() if asked else set(rolled.names))
        targets = [
            each
            for each in self.characters
            if not each.retired and (asked or each.in_scene) and each.id not in spared
        ]
        by_npc = any(each.is_npc for each in self.characters if each.id in rolled.names)
        opponents_first = sorted(targets, key=lambda each: each.is_npc == by_npc)
        return Hit(Item(rolled, self.viewer), opponents_first)
