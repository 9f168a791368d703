"""The end of a game session: every marked skill gets its own die, and its box is cleared."""

from collections.abc import Iterable
from typing import TypedDict

from django.db.models import QuerySet

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, kind
from campaigns.lifecycle import close_session
from campaigns.models import Audience, Campaign, Entry
from campaigns.viewer import Viewer
from rolls.models import AwaitedDie
from rules.dice import Dice, Expression
from rules.errors import Refused
from rules.percentile.improvement import improved
from rules.text import counted, sort_key
from sheets.models import Character, Mark, Rating


class Gain(TypedDict):
    character: str
    skill: str
    before: int
    die: int | None
    gain: int
    after: int


def awaited_dice(campaign: Campaign) -> QuerySet[AwaitedDie]:
    return AwaitedDie.objects.filter(character__campaign=campaign).select_related("character", "rating")


def party_marks(campaign: Campaign) -> QuerySet[Mark]:
    return Mark.objects.filter(
        character__campaign=campaign, character__retired=False, character__is_npc=False
    )


def _improve(draft: Draft, rating: Rating, formula: str, dice: Dice) -> Gain:
    before = rating.value
    rolled = Expression.parse(formula).roll(dice, f"{rating.name} {before} improves by {formula}")
    draft.set(rating, value=improved(before, rolled.total))
    die = rolled.faces[0] if rolled.faces else None
    return Gain(
        character=rating.character_id,
        skill=rating.name,
        before=before,
        die=die,
        gain=rolled.total,
        after=rating.value,
    )


def _settle(draft: Draft, awaited: Iterable[AwaitedDie], dice: Dice) -> list[Gain]:
    gains = []
    for die in sorted(awaited, key=lambda die: (die.character_id, sort_key(die.rating.name))):
        draft.entry.names[die.character_id] = die.character.name
        gains.append(_improve(draft, die.rating, die.formula, dice))
        draft.remove(die)
    return gains


def end_session(draft: Draft, number: int, dice: Dice) -> None:
    """`dice` rolls for all but those on real dice, and for any die still awaited from the time before."""
    campaign = draft.campaign
    close_session(draft, number)
    gains = _settle(draft, awaited_dice(campaign), dice)
    marks = list(party_marks(campaign).select_related("rating", "character__seat"))
    draft.remove(*marks)
    needs_die = Expression.parse(campaign.improvement).count > 0
    awaited = []
    one_a_skill = {mark.rating_id: mark for mark in marks}.values()
    for mark in sorted(
        one_a_skill, key=lambda mark: (sort_key(mark.character.name), sort_key(mark.rating.name))
    ):
        if needs_die and (mark.character.seat or draft.seat).own_dice:
            awaited.append(
                AwaitedDie(character=mark.character, rating=mark.rating, formula=campaign.improvement)
            )
        else:
            gains.append(_improve(draft, mark.rating, campaign.improvement, dice))
    draft.add(*awaited)
    party = campaign.characters.filter(is_npc=False, retired=False)
    waiting = sorted({die.character_id for die in awaited})
    draft.record("improvement", *party, audience=Audience.PUBLIC, number=number, gains=gains, waiting=waiting)


def roll_awaited(draft: Draft, dice: Dice, character: Character | None = None) -> None:
    awaited = awaited_dice(draft.campaign)
    gains = _settle(draft, awaited.filter(character=character) if character else awaited, dice)
    if not gains:
        raise Refused("Those dice have already been rolled.")
    draft.record("late-improvement", number=draft.campaign.session_number - 1, gains=gains)
    draft.leave_undo_to_gm()


def gain_in_words(gain: Gain) -> str:
    die = "" if gain["die"] is None else f" rolled {gain['die']},"
    capped = " (the most)" if gain["before"] + gain["gain"] > gain["after"] else ""
    return f"{gain['skill']} {gain['before']},{die} +{gain['gain']}, now {gain['after']}{capped}"


def _with_gains(what: str, entry: Entry, viewer: Viewer) -> Line:
    gains: dict[str, list[str]] = {}
    for gain in entry.data["gains"]:
        if viewer.plays(gain["character"]):
            gains.setdefault(gain["character"], []).append(gain_in_words(gain))
    line = Line(what, figure="▲", tone="accent")
    if viewer.is_gm or len(viewer.owned.intersection(entry.names)) > 1:
        line.rows = [Line("", entry.names[each], details=said) for each, said in gains.items()]
    else:
        line.details = next(iter(gains.values()), [])
    if gains:
        line.notes = [counted(sum(map(len, gains.values())), "marked skill")]
    return line


def _late_dice(entry: Entry) -> list[Entry]:
    later = Entry.objects.filter(
        campaign=entry.campaign_id, seq__gt=entry.seq, kind="late-improvement", undone=False
    )
    return list(later.order_by("-seq"))


@kind("improvement", is_result=True, undone_with=_late_dice, explains_changes=True)
def describe_improvement(entry: Entry, viewer: Viewer) -> Line:
    line = _with_gains(f"Session {entry.data['number']} ended", entry, viewer)
    if waiting := [entry.names[each] for each in entry.data["waiting"] if viewer.plays(each)]:
        line.notes.append(f"own dice to roll: {', '.join(waiting)}")
    if not line.notes and viewer.seat:
        line.notes = ["no boxes were marked"]
    return line


@kind("late-improvement", is_result=True, explains_changes=True)
def describe_late_improvement(entry: Entry, viewer: Viewer) -> Line:
    return _with_gains(f"Improvement for session {entry.data['number']}", entry, viewer)
