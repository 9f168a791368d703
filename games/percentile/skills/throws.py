"""One D100 against a target: throwing it, marking the box, and putting it in words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.facts import Stored
from campaigns.journal.kinds import Line
from campaigns.journal.moments import Moment, Stamp
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.percentile.combat.able import require_able
from games.percentile.skills import chances
from games.percentile.skills.chances import Chance, Target, label_of
from games.percentile.skills.marks import mark_failure
from rolls import secrecy
from rolls.turns.foes import is_seen
from rolls.turns.marker import name_for_players
from rules.dice import Dice
from rules.percentile import rolls
from rules.percentile.ability import Activity, activity_of
from rules.percentile.conditions import RollKind
from rules.percentile.rolls import Modifier, Outcome
from rules.text import dotted, signed
from sheets.models import Character


class Note(Stored):
    """Why a character tried something other than the task itself. `key` and `name` are the task's."""

    why: Literal["near-type", "untrained"]
    key: str
    name: str
    drawback: str = ""

    def __str__(self) -> str:
        if self.why == "near-type":
            words = _("Near enough to %(task)s")
        elif self.drawback:
            words = _("Without training in %(task)s: %(drawback)s")
        else:
            words = _("Without training in %(task)s")
        return words % {"task": label_of(self.key, self.name), "drawback": self.drawback}


class Throw(Stored):
    character: str
    who: str
    npc: bool
    key: str
    name: str
    kind: RollKind
    base: int
    modifiers: list[Modifier]
    target: int
    die: int
    outcome: Outcome
    marked: bool
    note: Note | None = None
    alias: str = ""  # an NPC's name for the players
    stranger: bool = False  # a foe with no such name, whose own the players must not get

    @property
    def label(self) -> str:
        return label_of(self.key, self.name)


class Tested(secrecy.Roll):
    """The base of every kind of entry that throws a D100. The recap counts its throws."""

    throws: list[Throw]

    def title(self) -> str:
        return self.throws[0].label

    def aim(self) -> int | None:
        return self.throws[0].target if self.throws else None

    def attempt(self) -> tuple[str, str]:
        return self.throws[0].character, self.throws[0].key

    def moments_of_roll(self, entry: Entry, viewer: Viewer) -> Iterator[Moment]:
        return moments_of_throws(self.throws)


def moments_of_throws(throws: Iterable[Throw]) -> Iterator[Moment]:
    for thrown in throws:
        if thrown.outcome is Outcome.CRITICAL:
            yield Moment(Stamp.CRITICAL, thrown.character, public=not thrown.npc, who=thrown.who)
        elif thrown.outcome is Outcome.FUMBLE:
            yield Moment(Stamp.FUMBLE, thrown.character, public=not thrown.npc, who=thrown.who)


def may_see_numbers(viewer: Viewer, kind: str, npc: bool = False) -> bool:
    return viewer.is_gm or not (npc or (kind == RollKind.SAN and viewer.campaign.hide_sanity))


def with_modifiers(start: str, modifiers: Sequence[Modifier]) -> str:
    """As in "Alertness −20 Exhausted"."""
    parts = [start]
    for modifier in modifiers:
        parts.append(signed(modifier.amount))
        if modifier.reason:
            parts.append(modifier.reason.label)
    return " ".join(parts)


def aim_in_words(viewer: Viewer, chance: Chance, target: Target) -> tuple[str, str]:
    """Before the roll: "Alertness −20" and "roll 30 or lower"."""
    title = with_modifiers(chance.label, target.modifiers)
    if target.hopeless:
        return title, _("fails at 0 WP")
    if not may_see_numbers(viewer, chance.kind):
        return title, ""
    return title, _("roll %(target)s or lower") % {"target": target.number}


def throw(
    draft: Draft,
    character: Character,
    chance: Chance,
    modifiers: Sequence[Modifier] = (),
    secret: bool = False,
    target: Target | None = None,
    note: Note | None = None,
    to: Activity | None = None,
    dice: Dice | None = None,
) -> Throw:
    """`target` overrules the usual one, and `to` what the character must be able to do."""
    state = require_able(character, to or activity_of(chance.kind))
    target = target or chances.target(character, chance, modifiers, state)
    purpose = dotted(*aim_in_words(draft.viewer, chance, target))
    if draft.viewer.is_gm:
        purpose = _("%(name)s: %(what)s") % {"name": character.name, "what": purpose}
    [die] = (dice or draft.dice).roll(100, purpose=purpose)
    outcome = rolls.outcome(die, target.number)
    failed = None if outcome.succeeded else chance.rating
    return Throw(
        character=character.id,
        who=character.name,
        npc=character.is_npc,
        key=chance.key,
        name=chance.name,
        kind=chance.kind,
        base=chance.base,
        modifiers=target.modifiers,
        target=target.number,
        die=die,
        outcome=outcome,
        marked=failed is not None and mark_failure(draft, character, failed, secret),
        note=note,
        alias=character.alias,
        stranger=character.is_npc and not character.alias and (character.hidden or is_seen(character)),
    )


def describe_throw(thrown: Throw, viewer: Viewer) -> Line:
    """As in "Forensics 40% −20 = 20", with the die and the outcome."""
    what = _sum(thrown) if may_see_numbers(viewer, thrown.kind, thrown.npc) else thrown.label
    tone = "good" if thrown.outcome.succeeded else "bad"
    known_as = name_for_players("", 0) if thrown.stranger else thrown.alias or thrown.who
    line = Line(
        what,
        thrown.who if viewer.is_gm else known_as,
        thrown.outcome.label,
        f"{thrown.die:02}",
        tone,
    )
    if thrown.target == 0:
        line.notes.append(_("fails at 0 WP"))
    if thrown.marked:
        line.notes.append(_("box marked"))
    if thrown.note:
        line.details.append(str(thrown.note))
    return line


def throw_in_words(thrown: Throw, viewer: Viewer) -> str:
    """As in "Search 40%: 72, failure", for an entry that holds several."""
    line = describe_throw(thrown, viewer)
    words = {"test": line.what, "die": line.figure, "outcome": line.outcome_in_passing}
    return _("%(test)s: %(die)s, %(outcome)s") % words


def _sum(thrown: Throw) -> str:
    parts = with_modifiers(f"{thrown.label} {thrown.base}%", thrown.modifiers)
    if not 0 < thrown.target < 100 or (not thrown.modifiers and thrown.target == thrown.base):
        return parts
    summed = thrown.base + sum(modifier.amount for modifier in thrown.modifiers)
    if summed < thrown.target:
        return _("%(parts)s = %(target)s (the least)") % {"parts": parts, "target": thrown.target}
    if summed > thrown.target:
        return _("%(parts)s = %(target)s (the most)") % {"parts": parts, "target": thrown.target}
    return f"{parts} = {thrown.target}"
