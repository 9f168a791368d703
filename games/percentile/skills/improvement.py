"""The end of a game session: every marked skill gets its own die, and its box is cleared."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.lifecycle import close_session
from campaigns.models import Audience, Campaign
from games.percentile.combat.able import those_able
from games.percentile.skills.improvement_facts import Gain, LateImprovement, SessionEnded
from rolls.models import AwaitedDie
from rules.dice import Dice, Expression
from rules.errors import Refused
from rules.percentile.ability import Activity
from rules.percentile.improvement import improved
from rules.percentile.skills import shown_name
from rules.text import sort_key
from sheets.models import Character, Mark, Rating


def _unrolled(campaign: Campaign) -> QuerySet[AwaitedDie]:
    return AwaitedDie.objects.filter(character__campaign=campaign).select_related("character", "rating")


def awaited_dice(campaign: Campaign) -> QuerySet[AwaitedDie]:
    """Nobody waits for a retired Operative, whose dice are rolled when the next game session ends."""
    return _unrolled(campaign).filter(character__retired=False, character__in=improving(campaign))


def improving(campaign: Campaign) -> list[Character]:
    """The dead and the lost keep their marks, in case they come back."""
    operatives = campaign.characters.filter(is_npc=False).select_related("operative")
    return those_able(list(operatives), Activity.IMPROVE)


def party_marks(campaign: Campaign) -> QuerySet[Mark]:
    return Mark.objects.filter(character__in=improving(campaign), character__retired=False)


def _improve(draft: Draft, rating: Rating, formula: str, session: int, dice: Dice) -> Gain:
    before = rating.value
    purpose = _("%(skill)s %(rating)s improves by %(dice)s") % {
        "skill": shown_name(rating.key, rating.name),
        "rating": before,
        "dice": formula,
    }
    rolled = Expression.parse(formula).roll(dice, purpose)
    draft.set(rating, value=improved(before, rolled.total))
    die = rolled.faces[0] if rolled.faces else None
    return Gain(
        character=rating.character_id,
        key=rating.key,
        skill=rating.name,
        session=session,
        before=before,
        die=die,
        gain=rolled.total,
        after=rating.value,
    )


def _settle(draft: Draft, awaited: Iterable[AwaitedDie], session: int, dice: Dice) -> list[Gain]:
    gains = []
    for die in sorted(awaited, key=lambda die: (die.character_id, sort_key(die.rating.name))):
        draft.entry.names[die.character_id] = die.character.name
        gains.append(_improve(draft, die.rating, die.formula, session, dice))
        draft.remove(die)
    return gains


def end_session(draft: Draft, number: int, dice: Dice) -> None:
    """`dice` rolls for all but those on real dice, and for any die still awaited from the time before."""
    campaign = draft.campaign
    close_session(draft, number)
    gains = _settle(draft, _unrolled(campaign).filter(character__in=improving(campaign)), number - 1, dice)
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
            gains.append(_improve(draft, mark.rating, campaign.improvement, number, dice))
    draft.add(*awaited)
    party = campaign.characters.filter(is_npc=False, retired=False)
    waiting = sorted({die.character_id for die in awaited})
    draft.record(SessionEnded(number=number, gains=gains, waiting=waiting), *party, audience=Audience.PUBLIC)


def roll_awaited(draft: Draft, dice: Dice, character: Character | None = None) -> None:
    awaited = awaited_dice(draft.campaign)
    number = draft.campaign.session_number - 1
    gains = _settle(draft, awaited.filter(character=character) if character else awaited, number, dice)
    if not gains:
        raise Refused(_("Those dice have already been rolled."))
    draft.record(LateImprovement(number=number, gains=gains))
    draft.leave_undo_to_gm()
