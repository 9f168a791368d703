"""What the percentile game adds to the order of turns."""

from collections.abc import Sequence
from functools import partial

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow
from campaigns.models import Entry
from campaigns.prepared import prepared
from games.percentile.combat.able import condition_of, conditions_of
from games.percentile.combat.attack_facts import HoldBroken
from rolls.models import Fight, Fighter
from rolls.turns.rules import Look, TurnRules
from rules.percentile.ability import Activity, Condition
from sheets.models import Character, Operative, Stat, Weapon

_pinned_by = prepared(Character, "t.campaign_id = %s AND operative.pinned_by = %s", joined=("operative",))


def look_of(condition: Condition) -> Look:
    if not condition.can(Activity.TAKE_TURN):
        return Look.DOWN
    return Look.WELL if condition.hp == condition.most_hp else Look.HURT


def let_go(draft: Draft, characters: Sequence[Character]) -> None:
    """Frees whomever these were pinning."""
    for pinned in Operative.objects.filter(pinned_by__in=[character.id for character in characters]):
        draft.set(pinned, pinned=False, pinned_by="")


def then_let_go_if_unable(draft: Draft, holder: Character) -> None:
    """In an entry of its own, since whoever goes free must not read what befell a foe."""
    draft.then(partial(_let_go_if_unable, holder=holder, cause=draft.entry))


def _let_go_if_unable(draft: Draft, holder: Character, cause: Entry) -> None:
    held = _pinned_by(holder.campaign_id, holder.id)
    if not held:
        return
    if Character.objects.filter(id=holder.id).exists() and condition_of(holder).can(Activity.ACT):
        return
    draft.act_as_gm()
    follow(draft, cause)
    let_go(draft, [holder])
    draft.record(HoldBroken(), *held)


class PercentileTurns(TurnRules):
    def speeds(self, characters: Sequence[Character]) -> dict[str, int]:
        return dict(
            Stat.objects.filter(character__in=characters, name="DEX").values_list("character", "value")
        )

    def looks(self, characters: Sequence[Character]) -> dict[str, Look]:
        return {each: look_of(condition) for each, condition in conditions_of(characters).items()}

    def has_moved(self, fight: Fight, fighter: Fighter) -> bool:
        return fighter.moves.filter(round=fight.round).exists()

    def end_round(self, draft: Draft, characters: Sequence[Character]) -> None:
        for character in characters:
            draft.set(character.operative, surprised=False)

    def leave(self, draft: Draft, characters: Sequence[Character]) -> None:
        for character in characters:
            draft.set(character.operative, stunned=False, pinned=False, pinned_by="", surprised=False)
            draft.set(character.operative, cover=0, near_cover=False, helpless=False)
        let_go(draft, characters)
        for weapon in Weapon.objects.filter(character__in=characters, dropped=True):
            draft.set(weapon, dropped=False)
