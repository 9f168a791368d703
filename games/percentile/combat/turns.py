"""What the percentile game adds to the order of turns."""

from collections.abc import Sequence

from campaigns.journal.draft import Draft
from games.percentile.combat.able import conditions_of
from rolls.models import Fight, Fighter
from rolls.turns.rules import Look, TurnRules
from rules.percentile.ability import Activity, Condition
from sheets.models import Character, Operative, Stat


def look_of(condition: Condition) -> Look:
    if not condition.can(Activity.TAKE_TURN):
        return Look.DOWN
    return Look.WELL if condition.hp == condition.most_hp else Look.HURT


def let_go(draft: Draft, characters: Sequence[Character]) -> None:
    """Frees whomever these were pinning."""
    for pinned in Operative.objects.filter(pinned_by__in=[character.id for character in characters]):
        draft.set(pinned, pinned=False, pinned_by="")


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
