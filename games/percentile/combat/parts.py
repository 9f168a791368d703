"""A fight's parts of the sheet and of the panel."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.percentile.combat import armed, prompts
from games.percentile.combat.moves import Stance
from games.percentile.combat.scene import FighterCard, Scene
from rolls.models import Move
from rolls.turns.marker import Member, Shown
from rolls.turns.rules import Look
from rules.percentile.ability import Activity
from screens.panel import Panel
from screens.screen import Part
from sheets.models import Weapon

if TYPE_CHECKING:
    from games.percentile.sheet import OperativeSheet

_SCENE = "fight fighter move character resource operative weapon armor power rating stat campaignskill"


@dataclass
class SheetFight:
    """The fight as one sheet knows it, which is by the marker and never by the GM's own order."""

    sheet: "OperativeSheet"

    @cached_property
    def shown(self) -> Shown | None:
        return Shown.of(self.sheet.campaign)

    @cached_property
    def member(self) -> Member | None:
        return self.shown.members.get(self.sheet.subject_id) if self.shown else None

    @cached_property
    def stance(self) -> Stance:
        return Stance.as_shown(self.sheet.subject_id, self.shown if self.member else None)

    @property
    def is_acting(self) -> bool:
        return self.shown is not None and self.member is not None and self.shown.acting == self.member

    @property
    def stun_test_due(self) -> bool:
        return self.sheet.character.operative.stunned and self._may_try

    @property
    def escape_due(self) -> bool:
        operative = self.sheet.character.operative
        return operative.pinned and not operative.stunned and self._may_try

    @property
    def _may_try(self) -> bool:
        """Once on their turn, or at any time outside a fight."""
        if not self.sheet.state.can(Activity.TAKE_TURN) or self.sheet.character.retired:
            return False
        return self.member is None or (
            self.is_acting and not self.stance.did(Move.Kind.RECOVER, Move.Kind.OTHER)
        )

    @cached_property
    def asked(self) -> list[prompts.Asked]:
        return prompts.asked_of(self.sheet.viewer, self.sheet.subject_id)

    @cached_property
    def others_asked(self) -> list[prompts.Asked]:
        """For a player with several characters, so that no attack waits unseen."""
        viewer = self.sheet.viewer
        others = sorted(viewer.owned - {self.sheet.subject_id})
        return [asked for other in others for asked in prompts.asked_of(viewer, other)[:1]]

    @cached_property
    def _others(self) -> list[Member]:
        members = self.shown.members.values() if self.shown else ()
        return [member for member in members if member.id != self.sheet.subject_id]

    @cached_property
    def opponents(self) -> list[Member]:
        own_side = self.sheet.character.is_npc
        return [each for each in self._others if each.foe != own_side and each.look is not Look.DOWN]

    @property
    def other_targets(self) -> list[Member]:
        return [member for member in self._others if member not in self.opponents]

    @property
    def has_targets(self) -> bool:
        return bool(self._others)


def _targets(sheet: "OperativeSheet") -> dict[str, Any]:
    asked, character, fight = sheet.asked("weapon"), sheet.character, sheet.fight
    chosen, _colon, burst = asked.partition(":")
    weapon: Weapon | None = None
    if chosen in ("pin", "disarm"):
        arm, name = armed.grappling(character), _("Pin") if chosen == "pin" else _("Disarm")
    else:
        arm = next((each for each in armed.usable_weapons(character) if each.key == chosen), None)
        weapon = arm.weapon if arm else None
        name = weapon.shown_name if weapon else ""
    chance = arm.target(character, *fight.stance.modifiers) if arm else None
    return {"fight": fight, "asked": asked, "name": name, "chance": chance, "weapon": weapon, "burst": burst}


def _fighter(panel: Panel) -> dict[str, Any]:
    scene = Scene(panel)
    [place] = scene.places_of([panel.chosen])
    return {"card": FighterCard(scene, place)}


SHEET = {
    "targets": Part(
        "percentile/fights/targets.html", "turnmarker", dialog=gettext_lazy("At whom?"), context=_targets
    )
}
PANEL = {
    "scene": Part("percentile/fights/scene.html", _SCENE, context=lambda panel: {"scene": Scene(panel)}),
    "fighter": Part(
        "percentile/fights/fighter.html", _SCENE, dialog="{screen.chosen.name}", context=_fighter
    ),
}
