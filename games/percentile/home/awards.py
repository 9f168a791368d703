"""What an Operative can be awarded besides HP, WP and SAN."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from games.percentile.operatives.editing import change_stat, stats_of
from games.percentile.operatives.lists import shift_bond
from games.percentile.skills.ratings import change_rating
from rules.errors import Refused
from rules.percentile.names import abbreviation
from rules.percentile.skills import HIGHEST_RATING
from rules.percentile.stats import HIGHEST
from rules.resources import held
from sheets.models import Character


def _skill(draft: Draft, character: Character, key: str, points: int) -> None:
    rating = character.ratings.filter(key=key).first()
    if rating is None:
        raise Refused(_("%(character)s does not have that skill.") % {"character": character.name})
    change_rating(draft, character, rating, held(rating.value + points, HIGHEST_RATING))


def _stat(draft: Draft, character: Character, name: str, points: int) -> None:
    value = stats_of(character).get(name)
    if value is None:
        raise Refused(
            _("%(name)s does not have %(skill)s.") % {"name": character.name, "skill": abbreviation(name)}
        )
    change_stat(draft, character, name, max(min(value, 1), min(value + points, HIGHEST)))


def _bond(draft: Draft, character: Character, bond_id: str, points: int) -> None:
    """One with no Bond left is passed over."""
    living = {bond.id: bond for bond in character.bonds.filter(score__gt=0)}
    if bond := living.get(bond_id):
        shift_bond(draft, character, bond, points)
    elif living:
        raise Refused(_("Choose which of %(name)s’s Bonds.") % {"name": character.name})


AWARDS = {"skill": _skill, "stat": _stat, "bond": _bond}
