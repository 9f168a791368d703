"""The parts of the sheet and the panel that concern the mind."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.journal.causes import Cause, last_causes
from campaigns.journal.kinds import FollowUp
from campaigns.models import Audience
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from games.percentile.combat.able import condition_of
from games.percentile.sanity import minds, relief, shocks
from games.percentile.sanity.facts import source_in_words
from games.percentile.sanity.offers import CardLoss, Offers
from rolls.models import PendingLoss
from rules.percentile import sanity
from rules.percentile.ability import Activity
from rules.percentile.disorders import suggested
from rules.percentile.san_loss import PRESETS, Source
from screens.panel import Card
from screens.screen import Part
from sheets.access import any_held
from sheets.models import Bond, Character, Disorder, Motivation, Operative

if TYPE_CHECKING:
    from games.percentile.panel import OperativePanel
    from games.percentile.sheet import OperativeSheet

_LONGEST_NAME = 24  # of a disorder on a card


@dataclass
class MindView:
    """One Operative's Bonds, disorders and motivations, and what waits to be decided about them."""

    viewer: Viewer
    character: Character
    offers: Offers

    @cached_property
    def bonds(self) -> list[tuple[Bond, Cause | None]]:
        bonds = self.character.bonds.all()
        causes = last_causes(self.viewer, bonds, "score")
        return [(bond, causes.get(bond.id)) for bond in bonds]

    @cached_property
    def bonds_to_lean_on(self) -> list[Bond]:
        """For projecting or holding together, which also take WP."""
        can = sanity.can_project(minds.mind_of(self.character))
        return [bond for bond in self.character.bonds.all() if bond.score] if can else []

    @cached_property
    def can_hold_together(self) -> bool:
        return bool(self.bonds_to_lean_on) and condition_of(self.character).can(Activity.WITHSTAND)

    @cached_property
    def is_played(self) -> bool:
        return not self.character.retired and condition_of(self.character).can(Activity.BE_CALLED)

    @cached_property
    def can_regain_wp(self) -> bool:
        held = self.character.resources.all()
        return any(each.name == "WP" and each.current < each.maximum for each in held) and self.is_played

    @cached_property
    def claimed(self) -> list[Motivation]:
        claims = self.offers.claims(self.character.id)
        return list(self.character.motivations.filter(id__in=claims, crossed_out=False)) if claims else []

    @property
    def adaptation(self) -> list[tuple[str, str, int]]:
        return self.character.operative.labelled(Source.VIOLENCE, Source.HELPLESSNESS)

    @cached_property
    def card_loss(self) -> CardLoss | None:
        losses = self.offers.card_losses(self.character.id)
        return losses[0] if losses and not (self.character.is_npc or self.character.retired) else None

    @property
    def unnamed(self) -> list[tuple[Disorder, list[str]]]:
        """Each with suggestions that suit what caused it."""
        disorders = self.character.disorders.all()
        unnamed = [each for each in disorders if not each.name and not each.cured]
        causes = last_causes(self.viewer, unnamed, "")
        had = [each.name for each in disorders]
        return [(each, suggested(_source(causes.get(each.id)), had)) for each in unnamed]


def _source(cause: Cause | None) -> Source | None:
    aftermath = getattr(cause.entry.fact, "aftermath", None) if cause else None
    return aftermath.source if aftermath else None


def describe_on(card: Card) -> None:
    """Adds an Operative's disorders to their card, and the way to their Bonds."""
    character = card.character
    if character.is_npc:
        return
    path = f"{path_to('panel-part', character.campaign_id, 'mind')}?character={character.id}"
    card.inside = FollowUp(_("Bonds"), path, opens=True)
    names = [each.name for each in character.disorders.all() if not each.cured]
    if not all(names):
        card.warnings.append(_("Broke: name the disorder"))
    elif len(names) > 1:
        count = len(names)
        card.warnings.append(ngettext("%(count)d disorder", "%(count)d disorders", count) % {"count": count})
    else:
        card.warnings += [name if len(name) <= _LONGEST_NAME else _("A disorder") for name in names]
    for vital in card.vitals:
        if vital.name == "SAN" and names:
            vital.alarming = True


def _shocks(screen: object = None) -> dict[str, Any]:
    return {
        "presets": [(_(each.name), each, source_in_words(each.source)) for each in PRESETS],
        "sources": [(source, source_in_words(source)) for source in Source],
    }


def _mind(viewer: Viewer, character: Character) -> dict[str, Any]:
    return {"mind": MindView(viewer, character, Offers(viewer)), "character": character}


def _prompts(sheet: OperativeSheet) -> dict[str, Any]:
    return {
        **_mind(sheet.viewer, sheet.character),
        **_shocks(),
        "pending": shocks.pending_loss(sheet.character),
        "knows_san": sheet.viewer.may_see(Audience.SANITY, sheet.subject_id),
    }


def _waiting(panel: OperativePanel) -> dict[str, Any]:
    offers = Offers(panel.viewer)
    unnamed = any_held(Disorder, panel.campaign, "t.name = '' AND NOT t.cured")
    party = panel.party if unnamed or offers.may_be_open else []
    prefetch_related_objects(party, "disorders")
    minds_of_party = [MindView(panel.viewer, each, offers) for each in party]
    horrors = any_held(Operative, panel.campaign, "c.in_scene AND t.san_loss <> ''")
    destroyed = relief.unrewarded(panel.campaign) if horrors else []
    return _shocks() | {"minds": minds_of_party, "destroyed": destroyed[:1]}


def _san_call(panel: OperativePanel) -> dict[str, Any]:
    in_scene = [each for each in panel.characters if each.is_npc and each.in_scene]
    return _shocks() | {"sights": [each for each in in_scene if each.operative.san_loss]}


_ANSWERS = "kind:san-loss kind:san-loss-left kind:motivation-claimed kind:motivation-answered"
_ROWS = ("bond", "motivation", "disorder", "operative", "stat", "character", "condition", "san", "wp")
_MIND = " ".join(f"{row}:{{id}}" for row in _ROWS)
_ANY_MIND = f"{_MIND.replace(':{id}', '')} gamesession {_ANSWERS}"

SHEET = {
    "bonds": Part(
        "percentile/sanity/mind.html",
        f"{_MIND} gamesession {_ANSWERS}",
        context=lambda sheet: _mind(sheet.viewer, sheet.character),
    ),
    "shock": Part(
        "percentile/sanity/prompts.html",
        "bond:{id} condition:{id} san:{id} operative:{id} character:{id} campaign "
        "gamesession kind:san-loss kind:san-loss-left",
        sent_on=[PendingLoss],
        context=_prompts,
    ),
    "san": Part("percentile/sanity/test.html", dialog=gettext_lazy("SAN test"), context=_shocks),
}
PANEL = {
    "minds": Part(
        "percentile/sanity/waiting.html",
        f"motivation disorder operative character condition san gamesession {_ANSWERS} "
        "kind:creature-destroyed",
        sent_on=[PendingLoss],
        while_shown="bond wp",
        context=_waiting,
    ),
    "mind": Part(
        "percentile/sanity/mind.html",
        _ANY_MIND,
        dialog="{screen.chosen.name}",
        context=lambda panel: _mind(panel.viewer, panel.chosen),
    ),
    "san": Part(
        "percentile/sanity/call.html",
        "character resource",
        dialog=gettext_lazy("Ask for a SAN test"),
        context=_san_call,
    ),
}
