"""Starting a fight, joining it, leaving it and ending it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Audience, Campaign
from rolls.models import Fight, Fighter
from rolls.turns.facts import FightEnded, FightStarted
from rolls.turns.foes import next_number
from rolls.turns.order import MOST_FIGHTERS, Order
from rules.errors import Refused
from rules.text import sort_key
from sheets.access import by_name, living
from sheets.models import Character


def is_fighting(campaign: Campaign) -> bool:
    return Fight.objects.filter(campaign=campaign).exists()


def start_fight(draft: Draft, name: str, characters: Sequence[Character]) -> None:
    """With these, and all of the party who are on stage."""
    if Order.of(draft.campaign):
        raise Refused(_("Turns are already being taken. End those first."))
    on_stage = draft.campaign.characters.filter(is_npc=False, retired=False, in_scene=True)
    party = by_name(living(draft.viewer, on_stage))
    if not party and not characters:
        raise Refused(_("Nobody is on stage to take a turn."))
    draft.add(Fight(campaign=draft.campaign, name=name))
    join_fight(draft, [*party, *characters])
    order = Order.running(draft.campaign)
    draft.set(order.fight, acting=(order.standing(order.fighters) or order.fighters)[0].character_id)
    draft.record(FightStarted(name=name), audience=Audience.GM)


def join_fight(draft: Draft, characters: Sequence[Character]) -> None:
    """Brings them on stage and, if there is a fight, into their place in it. The caller records the entry."""
    characters = list({character.id: character for character in characters}.values())
    for character in characters:
        draft.set(character, in_scene=True)
    if (order := Order.of(draft.campaign)) is None:
        return
    arrivals = [character for character in characters if character.id not in order.by_id]
    if len(order.fighters) + len(arrivals) > MOST_FIGHTERS:
        too_many = _("At most %(most)d can take turns at once. Send some off stage.")
        raise Refused(too_many % {"most": MOST_FIGHTERS})
    speeds = order.rules.speeds([*order.characters, *arrivals])

    def rank(character: Character) -> tuple[int, bool]:
        return -speeds.get(character.id, 0), character.is_npc

    lined_up = list(order.fighters)
    # Foes tie by what the players call them, so that the order tells nothing of their real names.
    for character in sorted(arrivals, key=lambda each: sort_key(each.alias)):
        slower = (place for place, each in enumerate(lined_up) if rank(each.character) > rank(character))
        lined_up.insert(next(slower, len(lined_up)), Fighter(fight=order.fight, character=character))
    line_up(draft, order, lined_up)


def line_up(draft: Draft, order: Order, fighters: Sequence[Fighter]) -> None:
    for position, fighter in enumerate(fighters):
        if fighter.character_id in order.by_id:
            draft.set(fighter, position=position)
        else:
            fighter.position = position
            if fighter.character.is_npc and not fighter.character.hidden:
                fighter.number = next_number(fighter.character)
            draft.add(fighter)


def leave_fight(draft: Draft, character: Character) -> None:
    """Sends them off stage. The caller records the entry."""
    draft.set(character, in_scene=False)
    if (order := Order.of(draft.campaign)) and character.id in order.by_id:
        draft.remove(order.by_id[character.id])
        order.rules.leave(draft, [character])


def set_in_scene(draft: Draft, character: Character, present: bool) -> None:
    if present:
        join_fight(draft, [character])
    else:
        leave_fight(draft, character)
    # A player must hear of it if their own sheet changed, as when whoever pinned them has gone.
    on_a_sheet = any(change["row"] in ("operative", "weapon") for change in draft.entry.changes)
    draft.record(Edit(), character, audience=Audience.OWNER if on_a_sheet else Audience.GM)
    draft.keep_quiet()


def end_fight(draft: Draft) -> None:
    order = Order.running(draft.campaign)
    draft.remove(order.fight)
    for character in order.characters:
        if character.is_npc:
            draft.set(character, in_scene=False)
    order.rules.leave(draft, order.characters)
    draft.record(FightEnded(name=order.fight.name), audience=Audience.PUBLIC)
