"""A shock in order: `san_target` for the test, `Loss.roll`, `project` if the player wishes, `take_loss`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.errors import Refused
from rules.language import _
from rules.percentile import bonds, stats
from rules.percentile.conditions import RollKind, always_fails
from rules.percentile.rolls import Modifier, target
from rules.percentile.san_loss import Source

BOXES = 3
INSANITY_LOSS = 5
_LOWEST_STAT = 1


@dataclass(frozen=True)
class Mind:
    """All that a shock can change. `violence` and `helplessness` count marked boxes."""

    san: int
    breaking_point: int
    wp: int
    power: int
    charisma: int
    bonds: tuple[int, ...] = ()
    violence: int = 0
    helplessness: int = 0

    def boxes(self, source: Source) -> int:
        if source == Source.VIOLENCE:
            return self.violence
        return self.helplessness if source == Source.HELPLESSNESS else 0

    def with_boxes(self, source: Source, count: int) -> "Mind":
        if source == Source.VIOLENCE:
            return replace(self, violence=count)
        return replace(self, helplessness=count) if source == Source.HELPLESSNESS else self

    def adapted_to(self, source: Source) -> bool:
        return self.boxes(source) == BOXES


@dataclass(frozen=True)
class Effort:
    """1D4 WP spent. It works if any is left, and a Bond then loses as much."""

    mind: Mind
    die: int
    worked: bool


@dataclass(frozen=True)
class Projection(Effort):
    loss: int


@dataclass(frozen=True)
class Aftermath:
    """`adaptation_cost` is the D6 paid for adapting just now, or 0."""

    mind: Mind
    insane: bool = False
    disorder: bool = False
    lost: bool = False
    adaptation_cost: int = 0


def san_target(mind: Mind, source: Source, modifiers: Iterable[Modifier] = ()) -> int:
    """For `rolls.outcome`. `modifiers` include `conditions.penalties`."""
    if mind.adapted_to(source):
        return 100
    if mind.san == 0 or always_fails(RollKind.SAN, mind.wp):
        return 0
    return target(mind.san, modifiers)


def near_breaking(san: int, breaking_point: int) -> bool:
    """One bad shock away."""
    return san > 0 and san - breaking_point <= INSANITY_LOSS


def can_project(mind: Mind) -> bool:
    return mind.wp > 0 and not all(map(bonds.is_broken, mind.bonds))


def project(mind: Mind, loss: int, bond: int, dice: Dice) -> Projection:
    """`bond` is a position in `mind.bonds`."""
    if mind.wp == 0:
        raise Refused(_("Projecting takes WP, and there is none left."))
    if not _is_whole(mind, bond):
        raise Refused(_("Project onto a Bond that is not broken."))
    effort = _lean_on(mind, bond, dice, _("WP spent on projecting"))
    left = max(0, loss - effort.die) if effort.worked else loss
    return Projection(effort.mind, effort.die, effort.worked, left)


def hold_together(mind: Mind, bond: int, dice: Dice) -> Effort:
    """If it works, a SAN test then decides whether they keep control."""
    if mind.wp == 0:
        raise Refused(_("Holding together takes WP, and there is none left."))
    if not _is_whole(mind, bond):
        raise Refused(_("Lean on a Bond that is not broken."))
    return _lean_on(mind, bond, dice, _("WP spent on holding together"))


def _is_whole(mind: Mind, bond: int) -> bool:
    return 0 <= bond < len(mind.bonds) and not bonds.is_broken(mind.bonds[bond])


def _lean_on(mind: Mind, bond: int, dice: Dice, purpose: str) -> Effort:
    [die] = dice.roll(4, 1, purpose)
    if die >= mind.wp:
        return Effort(replace(mind, wp=0), die, worked=False)
    scores = list(mind.bonds)
    scores[bond] = max(0, scores[bond] - die)
    return Effort(replace(mind, wp=mind.wp - die, bonds=tuple(scores)), die, worked=True)


def take_loss(mind: Mind, loss: int, source: Source, dice: Dice) -> Aftermath:
    if loss == 0:
        return Aftermath(mind)
    mind = replace(mind, san=max(0, mind.san - loss))
    if mind.san == 0:
        return Aftermath(mind, lost=True)
    insane, disorder = loss >= INSANITY_LOSS, mind.san <= mind.breaking_point
    if disorder:
        mind = replace(mind, breaking_point=stats.breaking_point(mind.san, mind.power))
    if not mind.adapted_to(source):
        mind = mind.with_boxes(source, 0 if insane or disorder else mind.boxes(source) + 1)
        if mind.adapted_to(source):
            return _adapt(mind, source, dice)
    return Aftermath(mind, insane, disorder)


def _adapt(mind: Mind, source: Source, dice: Dice) -> Aftermath:
    if source == Source.VIOLENCE:
        [die] = dice.roll(6, 1, _("CHA lost by adapting to violence"))
        charisma = _lowered(mind.charisma, die)
        scores = tuple(bonds.changed(score, -die, charisma) for score in mind.bonds)
        mind = replace(mind, charisma=charisma, bonds=scores)
    else:
        [die] = dice.roll(6, 1, _("POW lost by adapting to helplessness"))
        power = _lowered(mind.power, die)
        mind = replace(mind, power=power, wp=min(mind.wp, stats.most_wp(power)))
    return Aftermath(mind, adaptation_cost=die)


def _lowered(stat: int, by: int) -> int:
    return max(stat - by, min(stat, _LOWEST_STAT))
