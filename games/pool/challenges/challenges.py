"""A Skill Challenge: the roll, the upgrade and the effects. It waits only where there is a choice."""

from collections.abc import Collection, Sequence
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from games.pool.challenges.choices import Choice, Fallen
from games.pool.challenges.facts import ChallengeRolled
from games.pool.challenges.terms import Terms
from games.pool.challenges.throws import Throw, Triggered, dice_of, triggered
from games.pool.characters.characters import competences_of
from games.pool.universe.revisions import universe_of
from rolls import secrecy
from rolls.models import Proposal, WaitingChallenge
from rolls.rerolls import repeats_undone_roll
from rules.errors import Refused
from rules.pool.challenge import Challenge, resources_after
from rules.pool.universe import Universe
from sheets.models import Character


def waiting(viewer: Viewer) -> QuerySet[WaitingChallenge]:
    """A retired character's choice rests until they are restored."""
    rows = WaitingChallenge.objects.filter(character__campaign=viewer.campaign, character__retired=False)
    rows = rows.select_related("character__campaign", "entry").prefetch_related("character__resources")
    rows = rows.order_by("entry__seq", "id")
    return rows if viewer.is_gm else rows.filter(secret=False)


def roll(
    draft: Draft, characters: Sequence[Character], terms: Terms, secret: bool = False, reason: str = ""
) -> None:
    """A secret challenge changes no sheet and holds up no player: its effects wait for the Conductor."""
    terms.check_help(characters)
    universe = universe_of(draft.campaign)
    skill = universe.skill(terms.skill).name
    if not secret:
        if row := waiting(draft.viewer).filter(character__in=characters, secret=False).first():
            raise Refused(_("%(challenge)s still waits for a choice.") % {"challenge": Choice(row).title})
        draft.remove(*Proposal.objects.filter(character__in=characters, skill=skill))
    again = repeats_undone_roll(draft, characters[0], skill, secrecy.audience_of(draft, characters, secret))
    throws = [_throw(draft, universe, character, terms.of(character), secret) for character in characters]
    draft.entry.began = draft.entry.id
    rolled = ChallengeRolled(skill=skill, throws=throws, again=again, reason=reason)
    secrecy.record_roll(draft, rolled, characters, secret)
    if secret:
        draft.leave_undo_to_gm()


def _throw(draft: Draft, universe: Universe, character: Character, terms: Terms, secret: bool) -> Throw:
    skill = universe.skill(terms.skill).name
    competent, table = skill in competences_of(character), universe.table(skill)
    count = universe.pool(competent and terms.competence, terms.help_dice)
    purpose = _("%(name)s: %(skill)s, needs %(needs)d")
    purpose %= {"name": character.name, "skill": skill, "needs": terms.needs}
    fallen = Fallen(
        skill=skill,
        table=table,
        resources={resource.name: resource.id for resource in character.resources.all()},
        needs=terms.needs,
        dice=list(Challenge.roll(table, terms.needs, count, draft.dice, purpose).dice),
    )
    choice = Choice(
        WaitingChallenge(character=character, entry=draft.entry, throw=fallen.stored(), secret=secret)
    )
    return Throw(
        character=character.id,
        needs=terms.needs,
        without_competence=competent and not terms.competence,
        help_dice=terms.help_dice,
        helper=terms.helper,
        **_standing(choice, _go_on(draft, choice)),
    )


def _standing(choice: Choice, effects: list[Triggered] | None) -> dict[str, Any]:
    """The fields of a throw that a later step can change."""
    challenge = choice.challenge
    if challenge.beaten:
        outcome = "beaten"
    elif effects is None and not choice.row.secret:
        outcome = "upgrade-offered"
    else:
        outcome = "failed"
    return {
        "who": choice.row.character.name,
        "dice": dice_of(challenge),
        "successes": challenge.successes,
        "criticals": challenge.criticals,
        "fumbles": challenge.fumbles,
        "outcome": outcome,
        "spent": dict(challenge.cost),
        "effects": effects,
    }


def _go_on(draft: Draft, choice: Choice) -> list[Triggered] | None:
    """The effects that triggered, or None if the challenge now waits."""
    if not choice.is_open:
        return trigger(draft, choice, ())
    draft.add(choice.row)
    return None


def trigger(draft: Draft, choice: Choice, chosen: Collection[int]) -> list[Triggered]:
    wholes, resources = choice.challenge.triggered(chosen), choice.resources
    maximums = {name: resource.maximum for name, resource in resources.items()}
    for name, amount in resources_after(wholes, choice.has, maximums).items():
        draft.set(resources[name], current=amount)
    return triggered(wholes)


def upgrade(draft: Draft, row: WaitingChallenge, positions: Collection[int]) -> None:
    offered = Choice(row)
    challenge = offered.challenge.upgrade(positions, {} if row.secret else offered.has)
    for name, cost in challenge.cost.items():
        resource = offered.resources[name]
        draft.set(resource, current=resource.current - cost)
    draft.remove(row)
    # A new row, so that a tap meant for the question before cannot answer the next.
    fallen = offered.fallen.model_copy(update={"upgraded": list(challenge.upgraded)})
    upgraded = Choice(WaitingChallenge(character=row.character, entry=row.entry, throw=fallen.stored()))
    _record_step(draft, upgraded, _go_on(draft, upgraded))


def finish(draft: Draft, row: WaitingChallenge, chosen: Collection[int]) -> None:
    draft.remove(row)
    choice = Choice(row)
    _record_step(draft, choice, trigger(draft, choice, chosen))


def _record_step(draft: Draft, choice: Choice, effects: list[Triggered] | None) -> None:
    character, first = choice.row.character, choice.row.entry
    rolled = ChallengeRolled.model_validate(first.data)
    [throw] = (each for each in rolled.throws if each.character == character.id)
    throws = [throw.model_copy(update=_standing(choice, effects))]
    step = rolled.model_copy(update={"skill": choice.skill, "throws": throws})
    draft.entry.began, draft.entry.own_dice = first.id, first.own_dice
    secrecy.record_roll(draft, step, [character], False)
    for ask in character.asks.filter(answer__began=first.id):
        draft.set(ask, answer_id=draft.entry.id)  # so that the call shows how it ended
    if first.gm_undoes or first.seat_id != draft.seat.id:
        draft.leave_undo_to_gm()
