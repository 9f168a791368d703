"""Days pass, and the party sleeps and rests through them."""

from campaigns.journal.draft import Draft
from campaigns.models import Audience
from games.percentile.combat import recovery
from games.percentile.combat.able import those_able
from games.percentile.home.facts import Recovery, TimePassed
from rules.percentile.ability import Activity
from sheets.access import by_name, party
from sheets.models import Character

MOST_DAYS = 3650
# Bounds the entry for one who cannot heal, such as with a CON of 1.
_MOST_DAYS_ROLLED = 365


def pass_days(draft: Draft, days: int) -> None:
    living = by_name(those_able(list(party(draft.viewer)), Activity.IMPROVE))
    for character in living:
        draft.set(character.operative, pinned=False, pinned_by="", stunned=False, insane=False)
    recoveries = [_recover(draft, character, min(days, _MOST_DAYS_ROLLED)) for character in living]
    fact = TimePassed(
        days=days, recoveries=[each for each in recoveries if each.rest_dice or each.sleep_dice]
    )
    draft.record(fact, *living, audience=Audience.PUBLIC)


def _recover(draft: Draft, character: Character, days: int) -> Recovery:
    """Each day is a night's sleep and then a day's rest. Nothing is rolled for what is already full."""
    held = {each.name: (each.current, each.maximum) for each in character.resources.all()}
    (first_hp, most_hp), (first_wp, most_wp) = held.get("HP", (1, 1)), held.get("WP", (0, 0))
    hp, wp = first_hp, first_wp
    can_rest = character.stats.filter(name="CON").exists()
    rest_dice, sleep_dice = [], []
    draft.set(character.operative, exhausted=False)
    for _day in range(days):
        if wp < most_wp:
            slept = recovery.sleep_a_night(draft, character)
            wp += slept.gained
            sleep_dice.append(slept.die)
        if can_rest and hp < most_hp:
            rested = recovery.rest_a_day(draft, character)
            hp += rested.gained
            rest_dice.append(rested.throws[0].die)
        if hp == 0:
            break
    return Recovery(
        character=character.id,
        who=character.name,
        hp=(first_hp, hp),
        wp=(first_wp, wp),
        rest_dice=rest_dice,
        sleep_dice=sleep_dice,
    )
