"""What each has spent their action on. Aim and defence are read from that, so they lapse by themselves."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.journal.draft import Draft
from campaigns.prepared import prepared
from games.percentile.skills.throws import Throw
from rolls.models import Fighter, Move
from rolls.turns.marker import Shown
from rules.percentile import fights
from rules.percentile.rolls import Modifier
from sheets.models import Character

_DEFENCES = (Move.Kind.DODGE, Move.Kind.FIGHT_BACK)

_fighters = prepared(Fighter, "t.character_id = %s", joined=("fight",))


@dataclass
class Stance:
    """Outside a fight there is no `fighter`, and nothing carries over from one roll to the next."""

    fighter: Fighter | None = None
    round: int = 0
    moves: tuple[Move, ...] = ()

    @classmethod
    def within(cls, fighter: Fighter, number: int, moves: Iterable[Move]) -> "Stance":
        return cls(fighter, number, tuple(move for move in moves if number - 1 <= move.round <= number))

    @classmethod
    def of(cls, character: Character) -> "Stance":
        fighter = next(iter(_fighters(character.id)), None)
        return cls.within(fighter, fighter.fight.round, fighter.moves.all()) if fighter else cls()

    @classmethod
    def as_shown(cls, character_id: str, shown: Shown | None) -> "Stance":
        """As the table knows it. The GM may have gone on to somebody hidden, even into the next round."""
        fighter = Fighter.objects.filter(character=character_id).first() if shown else None
        if fighter is None or shown is None:
            return cls()
        if shown.acting and shown.acting.id == character_id:
            fighter.done_in = 0
        return cls.within(fighter, shown.round, fighter.moves.all())

    @classmethod
    def acting(cls, draft: Draft, character: Character) -> "Stance":
        """A player acts in the round that their screen shows."""
        return (
            cls.of(character) if draft.viewer.is_gm else cls.as_shown(character.id, Shown.of(draft.campaign))
        )

    def did(self, *kinds: str) -> Move | None:
        """In this round."""
        return next(
            (move for move in self.moves[::-1] if move.round == self.round and move.kind in kinds), None
        )

    @property
    def _turn_is_over(self) -> bool:
        return self.fighter is not None and self.fighter.done_in == self.round

    @property
    def has_acted(self) -> bool:
        return self._turn_is_over or self.did(*Move.Kind) is not None

    def _last_action(self, kind: str) -> Move | None:
        """A turn that went by was an action too, whatever it was spent on."""
        if not self.moves or (last := self.moves[-1]).kind != kind:
            return None
        return last if last.round == self.round or not self._turn_is_over else None

    @property
    def aim(self) -> Move | None:
        return self._last_action(Move.Kind.AIM)

    @property
    def modifiers(self) -> list[Modifier]:
        """To their next attack."""
        return [fights.AIMED] if self.aim else []

    @property
    def defence(self) -> Move | None:
        return self.did(*_DEFENCES)

    @property
    def own_attack(self) -> Move | None:
        return self._last_action(Move.Kind.CLOSE)

    @property
    def last_weapon(self) -> str:
        return next((move.weapon for move in self.moves[::-1] if move.weapon not in ("", fights.DODGE)), "")

    def spend(self, draft: Draft, kind: str, thrown: Throw | None = None, weapon: str = "") -> None:
        if self.fighter is None:
            return
        move = Move(fighter=self.fighter, round=self.round, seq=draft.entry.seq, kind=kind, weapon=weapon)
        if thrown:
            move.die, move.outcome = thrown.die, thrown.outcome.value
        draft.add(move)
        self.moves += (move,)


def lose_aim(draft: Draft, character: Character) -> None:
    if aim := Stance.of(character).aim:
        draft.set(aim, kind=Move.Kind.OTHER.value)
