"""What somebody who is attacked may do about it."""

from functools import cached_property

from games.percentile.combat import armed
from games.percentile.combat.able import condition_of
from games.percentile.combat.armed import Arm
from games.percentile.combat.attack_facts import Exchange, Fought
from games.percentile.combat.moves import Stance
from rolls.models import Move
from rules.percentile import fights
from rules.percentile.ability import Activity
from rules.percentile.fights import Guard
from sheets.models import Character


class Defender:
    def __init__(self, character: Character, attack: Fought, exchange: Exchange) -> None:
        self.character, self._attack, self._exchange = character, attack, exchange
        self.stance = Stance.of(character)

    @cached_property
    def _guards(self) -> set[Guard]:
        operative = self.character.operative
        if not condition_of(self.character).can(Activity.DEFEND):
            return set()
        if self._attack.may_defend:
            return fights.guards_against(self._attack.reach, cover_near=True)
        if self._exchange.surprised or operative.helpless:
            return set()
        return fights.guards_against(self._attack.reach, operative.near_cover)

    @property
    def standing(self) -> Move | None:
        """The roll that they have made already, if it opposes this attack."""
        blow = self.stance.own_attack
        move = self.stance.defence or (blow if blow and blow.seq < self._attack.began_at else None)
        return move if move and Guard(move.kind) in self._guards else None

    @property
    def _may_choose(self) -> bool:
        if self._attack.may_defend:
            return not (self.stance.defence and self.standing)
        return not self.stance.has_acted

    @cached_property
    def dodge(self) -> Arm | None:
        possible = self._may_choose and Guard.DODGE in self._guards
        return armed.with_skill(self.character, fights.DODGE) if possible else None

    @cached_property
    def counters(self) -> list[Arm]:
        possible = self._may_choose and Guard.FIGHT_BACK in self._guards
        return armed.hand_to_hand(self.character) if possible else []

    @property
    def choices(self) -> dict[str, Arm]:
        return {arm.key: arm for arm in [*self.counters, self.dodge] if arm}

    def using(self, skill_key: str) -> Arm | None:
        """The likeliest of the choices that rolls this skill."""
        for arm in self.choices.values():
            if skill_key in (arm.chance.key, arm.weapon and arm.weapon.uses):
                return arm
        return None
