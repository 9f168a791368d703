"""What the journal keeps of an attack. Each step stores all of it so far, and takes its line over."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Literal

from django.utils.translation import gettext as _

from campaigns.journal.edits import Edit, Notice
from campaigns.journal.facts import Stored
from campaigns.journal.kinds import Line
from campaigns.journal.moments import Moment
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.percentile.combat import attack_lines
from games.percentile.combat.facts import Harm
from games.percentile.skills.throws import Tested, Throw, describe_throw, moments_of_throws
from rolls import secrecy
from rolls.turns.marker import name_for_players
from rolls.turns.rules import Look
from rules.percentile.damage import Hit
from rules.percentile.fights import Guard, Reach
from rules.percentile.names import listed_name
from rules.percentile.rolls import Outcome

Manner = Literal["attack", "pin", "disarm", "escape", "kill"]
Past = Literal["", "armor", "cover", "both"]


class Side(Stored):
    id: str
    name: str
    foe: bool
    alias: str = ""
    number: int = 0

    def called(self, viewer: Viewer) -> str:
        return name_for_players(self.alias, self.number) if self.foe and not viewer.is_gm else self.name

    def open_to(self, viewer: Viewer) -> bool:
        """Whether the viewer may know their chances and dice."""
        return viewer.is_gm or not self.foe


class Defence(Stored):
    guard: Guard | None  # none for whoever holds on against an escape
    die: int
    outcome: Outcome
    thrown: Throw | None = None  # none where an earlier roll still stands


class Injury(Stored):
    """One hit, from its dice to the HP that it left. With no `before` the victim keeps no HP."""

    harm: Harm
    critical: bool
    rolled: Hit
    landed: Hit
    armor: int = 0
    cover: int = 0
    unharmable: bool = False
    before: int | None = None
    taken: int = 0
    hp: int = 0
    stuns: bool = False
    unconscious: bool = False
    look: Look = Look.WELL


class Stage(StrEnum):
    """What an attack on one target still needs."""

    DEFENCE = "defence"
    HOLD = "hold"
    PAST = "past"  # the GM names what a called shot gets past
    DAMAGE = "damage"
    COUNTER = "counter"
    DONE = "done"


class Exchange(Stored):
    target: Side
    stage: Stage
    surprised: bool = False
    defence: Defence | None = None
    hits: bool = False
    called_off: bool = False  # the target left first, or was deleted
    dropped: str = ""  # the weapon that a disarm took
    injury: Injury | None = None
    # Where fighting back won: with what, and what it did to the attacker.
    counter: Harm | None = None
    counter_injury: Injury | None = None


class Fought(secrecy.Roll):
    KIND = "fought"
    EXPLAINS_CHANGES = True

    attacker: Side
    manner: Manner = "attack"
    reach: Reach = Reach.CLOSE
    thrown: Throw | None = None
    harm: Harm | None = None
    shots: int = 0  # of automatic fire
    past: Past = ""  # what a called shot gets past
    past_open: bool = False  # the GM has yet to name it
    surprise: bool = False
    may_defend: bool = False  # the GM allows a defence, whatever the rules say
    began_at: int = 0  # the journal's place, since only an earlier blow of the target's opposes it
    again: bool = False
    lacks_training: str = ""
    exchanges: list[Exchange] = []
    open: bool = False  # the GM has yet to say whom it hits
    rolled: Hit | None = None  # damage that was rolled before it had a target
    throws: list[Throw] = []  # those of this step alone, for the recap

    def title(self) -> str:
        return self.thrown.label if self.thrown else _("Attack")

    def aim(self) -> int | None:
        return self.throws[0].target if self.throws else None

    def attempt(self) -> tuple[str, str] | None:
        return (self.attacker.id, self.thrown.key) if self.thrown else None

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        return attack_lines.describe(self, viewer)

    def moments_of_roll(self, entry: Entry, viewer: Viewer) -> Iterator[Moment]:
        if any(exchange.stage is Stage.DEFENCE for exchange in self.exchanges):
            return
        defences = (exchange.defence.thrown for exchange in self.exchanges if exchange.defence)
        yield from moments_of_throws(filter(None, [self.thrown, *defences]))


class Aimed(Notice):
    KIND = "aim"

    name: str

    def sentence(self) -> str:
        return _("%(name)s takes aim") % {"name": self.name}


class PickedUp(Notice):
    KIND = "picked-up"
    EXPLAINS_CHANGES = True

    name: str
    weapon: str

    def sentence(self) -> str:
        return _("%(name)s picks up %(weapon)s") % {"name": self.name, "weapon": listed_name(self.weapon)}


class StunTested(Tested):
    KIND = "stun-test"

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        [thrown] = self.throws
        line = describe_throw(thrown, viewer)
        line.notes.append(_("acts again next round") if thrown.outcome.succeeded else _("still stunned"))
        return line


class HoldBroken(Edit):
    KIND = "hold-broken"


FACTS = (Fought, Aimed, PickedUp, StunTested, HoldBroken)
