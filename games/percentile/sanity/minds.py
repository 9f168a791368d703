"""Between an Operative's rows and the rules' `Mind`."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.prepared import select
from games.percentile.operatives.editing import settle_maximums
from rules.errors import Refused
from rules.percentile.sanity import Mind
from sheets.models import Bond, Character

_STATS = "SELECT name, value FROM sheets_stat WHERE character_id = %s"
_RESOURCES = 'SELECT name, "current" FROM sheets_resource WHERE character_id = %s'
_BONDS = "SELECT score FROM sheets_bond WHERE character_id = %s ORDER BY position"


def mind_of(character: Character) -> Mind:
    operative, stats = character.operative, dict(select(_STATS, character.id))
    current = dict(select(_RESOURCES, character.id))
    return Mind(
        san=current.get("SAN", 0),
        breaking_point=operative.breaking_point,
        wp=current.get("WP", 1),
        power=stats.get("POW", 0),
        charisma=stats.get("CHA", 0),
        bonds=tuple(score for [score] in select(_BONDS, character.id)),
        violence=operative.violence,
        helplessness=operative.helplessness,
    )


def bond_among(character: Character, bond_id: str) -> tuple[int, Bond]:
    """With its position in a `Mind`."""
    for place, bond in enumerate(character.bonds.all()):
        if bond.id == bond_id:
            return place, bond
    raise Refused(_("That Bond is no longer on the sheet."))


def store(draft: Draft, character: Character, mind: Mind) -> None:
    for resource in character.resources.filter(name__in=["SAN", "WP"]):
        draft.set(resource, current=mind.san if resource.name == "SAN" else mind.wp)
    for bond, score in zip(character.bonds.all(), mind.bonds, strict=True):
        draft.set(bond, score=score)
    draft.set(
        character.operative,
        breaking_point=mind.breaking_point,
        violence=mind.violence,
        helplessness=mind.helplessness,
    )


def store_stats(draft: Draft, character: Character, mind: Mind) -> None:
    """After adapting, which alone changes them."""
    for stat in character.stats.filter(name__in=["POW", "CHA"]):
        draft.set(stat, value=mind.power if stat.name == "POW" else mind.charisma)
    settle_maximums(draft, character)
