"""One D100 against a target: throwing it, marking the box, and putting it in words."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line
from campaigns.viewer import Viewer
from games.percentile.skills import chances
from games.percentile.skills.chances import Chance, Target
from games.percentile.skills.marks import mark_failure
from rules.percentile import rolls
from rules.percentile.conditions import RollKind
from rules.percentile.rolls import Modifier, Outcome
from rules.text import signed
from sheets.models import Character


class Throw(TypedDict):
    """As the journal stores it."""

    character: str
    who: str
    npc: bool
    key: str
    name: str
    kind: str
    base: int
    modifiers: list[tuple[int, str]]
    target: int
    die: int
    outcome: str
    marked: bool
    note: NotRequired[str]  # the terms on which it was tried, such as a drawback


def may_see_numbers(viewer: Viewer, kind: str, npc: bool = False) -> bool:
    return viewer.is_gm or not (npc or (kind == RollKind.SAN and viewer.campaign.hide_sanity))


def _parts(modifiers: Sequence[tuple[int, str]]) -> str:
    return "".join(f" {signed(amount)} {reason}".rstrip() for amount, reason in modifiers)


def aim_in_words(viewer: Viewer, chance: Chance, target: Target) -> tuple[str, str]:
    """Before the roll: "Alertness −20" and "roll 30 or lower"."""
    title = chance.name + _parts([(each.amount, each.reason) for each in target.modifiers])
    if target.hopeless:
        return title, "fails at 0 WP"
    return title, f"roll {target.number} or lower" if may_see_numbers(viewer, chance.kind) else ""


def throw(
    draft: Draft,
    character: Character,
    chance: Chance,
    modifiers: Sequence[Modifier] = (),
    secret: bool = False,
    target: Target | None = None,
    note: str = "",
) -> Throw:
    """`target` overrules the usual one, for a rule that says so."""
    target = target or chances.target(character, chance, modifiers)
    title, aim = aim_in_words(draft.viewer, chance, target)
    who = f"{character.name}: " if draft.viewer.is_gm else ""
    [die] = draft.dice.roll(100, purpose=f"{who}{title} · {aim}".removesuffix(" · "))
    outcome = rolls.outcome(die, target.number)
    rating = None if outcome.succeeded else chance.rating
    thrown = Throw(
        character=character.id,
        who=character.name,
        npc=character.is_npc,
        key=chance.key,
        name=chance.name,
        kind=chance.kind,
        base=chance.base,
        modifiers=[(each.amount, each.reason) for each in target.modifiers],
        target=target.number,
        die=die,
        outcome=outcome,
        marked=rating is not None and mark_failure(draft, character, rating, secret),
    )
    if note:
        thrown["note"] = note
    return thrown


def describe_throw(thrown: Throw, viewer: Viewer) -> Line:
    """ "Forensics 40% −20 = 20", with the die and the outcome."""
    what = thrown["name"]
    if may_see_numbers(viewer, thrown["kind"], thrown["npc"]):
        what += f" {thrown['base']}%{_parts(thrown['modifiers'])}"
        if 0 < thrown["target"] < 100 and (thrown["modifiers"] or thrown["target"] != thrown["base"]):
            what += f" = {thrown['target']}"
            if thrown["target"] != (summed := thrown["base"] + sum(each for each, _ in thrown["modifiers"])):
                what += " (the least)" if summed < thrown["target"] else " (the most)"
    notes = ["fails at 0 WP"] * (thrown["target"] == 0) + ["box marked"] * thrown["marked"]
    tone = "good" if Outcome(thrown["outcome"]).succeeded else "bad"
    details = [note] if (note := thrown.get("note")) else []
    return Line(what, thrown["who"], thrown["outcome"], f"{thrown['die']:02}", tone, notes, details)
