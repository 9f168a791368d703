"""Passing the turn on, and changing the order. Only the GM sees these entries; the marker tells the rest."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience
from rolls.turns.facts import TurnMoved
from rolls.turns.fights import line_up
from rolls.turns.marker import Shown
from rolls.turns.order import Order
from rolls.turns.rules import Look
from rules.errors import Refused
from sheets.models import Character


def _record(draft: Draft) -> None:
    draft.record_quietly(TurnMoved(), audience=Audience.GM)


def next_turn(draft: Draft) -> None:
    order = Order.running(draft.campaign)
    fight, acting, to_come = order.fight, order.acting, order.still_to_come()
    if not (standing := order.standing(order.fighters)):
        raise Refused(_("Nobody is left to take a turn."))
    if acting and not acting.waiting:
        draft.set(acting, done_in=fight.round)
    if to_come:
        draft.set(to_come[0], waiting=False)
        draft.set(fight, acting=to_come[0].character_id, stepping_in="")
    else:
        for fighter in order.fighters:
            draft.set(fighter, waiting=False)
        order.rules.end_round(draft, order.characters)
        draft.set(fight, round=fight.round + 1, acting=standing[0].character_id, stepping_in="")
    _record(draft)


def back(draft: Draft) -> None:
    """Moves the marker alone. What was done on a turn has its own Undo."""
    order = Order.running(draft.campaign)
    fight, reached = order.fight, order.reached
    if stepper := order.by_id.get(fight.stepping_in):
        draft.set(stepper, waiting=True)
        draft.set(fight, stepping_in="")
    elif reached and order.can_go_back:
        if not (earlier := order.before(reached)):
            earlier = order.standing(order.fighters)
            draft.set(fight, round=fight.round - 1)
        draft.set(earlier[-1], done_in=fight.round - 1, waiting=False)
        draft.set(fight, acting=earlier[-1].character_id)
    _record(draft)


def give_turn(draft: Draft, character: Character) -> None:
    order = Order.running(draft.campaign)
    draft.set(order.fighter(character.id), done_in=order.fight.round - 1, waiting=False)
    draft.set(order.fight, acting=character.id, stepping_in="")
    _record(draft)


def _as_the_player_sees_it(draft: Draft) -> Order:
    """A round that only hidden foes have begun is taken back, or a refusal would give them away."""
    order = Order.running(draft.campaign)
    shown = None if draft.viewer.is_gm else Shown.of(draft.campaign)
    if shown and shown.acting and shown.round < order.fight.round:
        draft.set(order.fight, round=shown.round, acting=shown.acting.id, stepping_in="")
        for fighter in order.fighters:
            member = shown.members.get(fighter.character_id)
            done_in = min(fighter.done_in, shown.round)
            draft.set(fighter, done_in=done_in, waiting=bool(member and member.waiting))
    return order


def wait(draft: Draft, character: Character) -> None:
    """Only the GM passes the turn on: a player who did could tell whether somebody hidden comes next."""
    order = _as_the_player_sees_it(draft)
    fighter = order.fighter(character.id)
    draft.set(fighter, waiting=True, done_in=order.fight.round - 1)
    if draft.viewer.is_gm and order.acting is fighter and order.still_to_come():
        next_turn(draft)
    _record(draft)


def step_in(draft: Draft, character: Character) -> None:
    order = _as_the_player_sees_it(draft)
    fighter = order.fighter(character.id)
    if not fighter.waiting or order.look(fighter) is Look.DOWN:
        raise Refused(_("%(name)s is not waiting to step in.") % {"name": character.name})
    if (earlier := order.by_id.get(order.fight.stepping_in)) and not earlier.waiting:
        draft.set(earlier, done_in=order.fight.round)
    draft.set(fighter, waiting=False)
    draft.set(order.fight, stepping_in=character.id)
    _record(draft)


def shift(draft: Draft, character: Character, earlier: bool) -> None:
    """Swaps them with their neighbour, and sees that neither loses this round's turn by it."""
    order = Order.running(draft.campaign)
    fighter = order.fighter(character.id)
    if not (neighbours := order.before(fighter)[-1:] if earlier else order.after(fighter)[:1]):
        return
    first, second = (neighbours[0], fighter) if earlier else (fighter, neighbours[0])
    if order.reached is first and not order.is_done(second):
        draft.set(order.fight, acting=second.character_id)
    lined_up = list(order.fighters)
    here, there = lined_up.index(first), lined_up.index(second)
    lined_up[here], lined_up[there] = second, first
    line_up(draft, order, lined_up)
    _record(draft)
