"""One character's dice as the journal keeps them, and how they read."""

from typing import TypedDict

from campaigns.journal.kinds import Line
from rules.pool import words
from rules.pool.challenge import Challenge, Whole
from rules.pool.table import Table
from rules.text import counted


class Throw(TypedDict):
    character: str
    who: str
    key: str  # the skill
    table: dict[str, object]
    resources: dict[str, str]  # the table's name for each, to the row's id, which outlasts a renaming
    needs: int
    dice: list[int]
    upgradable: bool  # not in secret, since it is the player's choice
    upgraded: list[int]
    remarks: list[str]
    taken: list[int] | None  # the wholes that triggered; None while the challenge waits


def challenge_of(throw: Throw) -> Challenge:
    table = Table.model_validate(throw["table"])
    return Challenge(table, throw["needs"], tuple(throw["dice"]), tuple(throw["upgraded"]))


def in_words(whole: Whole) -> str:
    return words.whole(whole.good, whole.effect)


def effects(wholes: list[Whole]) -> list[str]:
    """Those that are alike share a line."""
    said = [in_words(whole) for whole in wholes]
    return [text if (count := said.count(text)) == 1 else f"{count} × {text}" for text in dict.fromkeys(said)]


def fallen(challenge: Challenge) -> list[tuple[int, str, str]]:
    """Each die's number, what it gives, and its tone."""
    shown = []
    for position, (number, face) in enumerate(zip(challenge.dice, challenge.faces, strict=True)):
        if face.upgrade and position in challenge.upgraded:
            face = face.model_copy(update={"success_halves": face.upgrade.success_halves})
        tone = "bad" if face.fumble_halves else "good" if face.critical_halves else ""
        shown.append(
            (number, words.gives(face.success_halves, face.critical_halves, face.fumble_halves), tone)
        )
    return shown


def tally(challenge: Challenge) -> str:
    if challenge.successes > challenge.needs:
        return f"{challenge.successes} Successes, needs {challenge.needs}"
    return f"{challenge.successes} of {counted(challenge.needs, 'Success', 'Successes')}"


def describe_throw(throw: Throw) -> Line:
    challenge, taken = challenge_of(throw), throw["taken"]
    if challenge.beaten:
        outcome, tone = "Beaten", "good"
    elif taken is None and throw["upgradable"]:
        outcome, tone = "Upgrade offered", "accent"
    else:
        outcome, tone = "Failed", "bad"
    notes = [tally(challenge), *throw["remarks"]]
    if challenge.upgraded:
        notes.append(f"upgraded for {words.amounts(challenge.cost)}")
    line = Line(throw["key"], throw["who"], outcome, str(challenge.successes), tone, notes)
    line.dice = fallen(challenge)
    if taken is not None:
        line.details = effects(challenge.triggered(taken)) or ["No effects taken"] * bool(challenge.wholes)
    return line
