"""Finishing a tome, learning a ritual, and using one."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience
from games.percentile.combat.able import require_able
from games.percentile.combat.injuries import lose_hp
from games.percentile.lore import library
from games.percentile.lore.facts import RitualUsed, Studied, Study
from games.percentile.lore.reckoning import Reckoning
from games.percentile.operatives.editing import change_stat, stats_of
from games.percentile.operatives.limits import check_lists
from games.percentile.skills import chances, ratings
from games.percentile.skills.chances import Chance
from games.percentile.skills.skill_list import SkillList
from rolls import secrecy
from rules.dice import Expression
from rules.errors import Refused
from rules.percentile import lore as rules
from rules.percentile.conditions import RollKind
from rules.percentile.skills import HIGHEST_RATING, SKILLS, UNNATURAL
from sheets import resources
from sheets.files.values import shorten
from sheets.models import Character, HeldLore, LoreKind, Rating

RITUAL = "RITUAL"


def absorb(reckoning: Reckoning, held: HeldLore) -> Study:
    """All that a tome or ritual costs and teaches, once for each Operative."""
    draft, character, lore = reckoning.draft, reckoning.character, held.lore
    require_able(character)
    if held.known:
        raise Refused(
            _("%(name)s has already studied %(title)s.") % {"name": character.name, "title": held.name}
        )
    reckoning.lose_san(reckoning.san_price(lore.san_loss))
    skills = SkillList.of(draft.campaign)
    for skill, points in [(SKILLS[UNNATURAL].name, lore.unnatural), *lore.skills.items()]:
        if points:
            _teach(draft, character, *skills.identify(skill), points)
    check_lists(draft)
    draft.set(held, known=True)
    # Or a player could look at its numbers and take it back.
    draft.leave_undo_to_gm()
    inside = [each.ritual for each in lore.contents.select_related("ritual").order_by("ritual__name")]
    found = []
    for number, ritual in enumerate(inside, 1):
        had = character.lore.filter(lore=ritual).first()
        if had is None or had.gone:
            name, notes = (had.name, had.notes) if had else (_ritual_in(held, number), "")
            library.put_on_sheet(draft, character, ritual, name, notes)
            found.append(name)
    return Study(name=held.name, rituals=found)


def _ritual_in(tome: HeldLore, number: int) -> str:
    """Its true name is the GM's to give out."""
    return _("%(tome)s, ritual %(number)d") % {"tome": shorten(tome.name), "number": number}


def _teach(draft: Draft, character: Character, key: str, name: str, points: int) -> None:
    rating = character.ratings.filter(key=key).first()
    if rating is None:
        draft.add(rating := Rating(character=character, key=key, name=name, value=0))
    ratings.change_rating(draft, character, rating, min(rating.value + points, HIGHEST_RATING))


def study(draft: Draft, character: Character, held: HeldLore) -> None:
    """On the GM's word, outside a home scene."""
    reckoning = Reckoning(draft, character)
    studied = absorb(reckoning, held)
    fact = Studied(kind=LoreKind(held.lore.kind), study=studied, **reckoning.as_fields())
    draft.record(fact, character, audience=Audience.OWNER)


def ritual_chance(character: Character, name: str) -> Chance:
    """It follows from SAN, and is hidden along with it. One with no SAN at all has the best chance."""
    san = chances.held(character, chances.SAN)
    return Chance(RITUAL, name, RollKind.SAN, rules.ritual_target(san.base if san else 0))


def use_ritual(draft: Draft, character: Character, held: HeldLore) -> None:
    ritual = held.lore
    if ritual.kind != LoreKind.RITUAL or not held.known:
        raise Refused(_("%(name)s has not learned %(title)s.") % {"name": character.name, "title": held.name})
    reckoning = Reckoning(draft, character)
    reckoning.test(ritual_chance(character, held.name))

    def price(written: str, purpose: str) -> int:
        return max(0, reckoning.roll(Expression.parse(written or "0"), purpose, secret=True))

    wp = price(ritual.use_wp, _("WP spent"))
    san = reckoning.san_price(ritual.use_san)
    hp = price(ritual.use_hp, _("HP lost"))
    power = price(ritual.use_pow, _("POW lost for good"))
    for will in resources.resources_named(character.id, "WP"):
        resources.shift(draft, will, -wp)
    reckoning.lose_san(san)
    if hp and resources.resources_named(character.id, "HP"):
        lose_hp(draft, character, hp)
    if power and (before := stats_of(character).get("POW")):
        change_stat(draft, character, "POW", rules.power_after(before, power))
    secrecy.record_roll(
        draft, RitualUsed(words=ritual.use_words, **reckoning.as_fields()), [character], False
    )
    draft.leave_undo_to_gm()
