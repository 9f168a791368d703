"""An Operative's stats, and the values that follow from them."""

from collections.abc import Mapping

from campaigns.journal.draft import Draft
from campaigns.models import Audience
from rules.percentile import bonds
from rules.percentile import stats as rules
from rules.percentile.skills import UNNATURAL
from rules.resources import held
from sheets import resources
from sheets.models import Character, Stat
from sheets.models.character import HIGHEST_RESOURCE


def stats_of(character: Character) -> dict[str, int]:
    return {stat.name: stat.value for stat in character.stats.all()}


def usual_maximums(stats: Mapping[str, int], unnatural: int) -> dict[str, int]:
    return {
        "HP": rules.most_hp(stats.get("STR", 0), stats.get("CON", 0)),
        "WP": rules.most_wp(stats.get("POW", 0)),
        "SAN": rules.most_san(unnatural),
    }


def _unnatural(character: Character) -> int:
    return character.ratings.filter(key=UNNATURAL).values_list("value", flat=True).first() or 0


def settle_maximums(draft: Draft, character: Character) -> None:
    usual = usual_maximums(stats_of(character), _unnatural(character))
    for resource in character.resources.all():
        resources.set_maximum(draft, resource, held(usual[resource.name] + resource.extra, HIGHEST_RESOURCE))


def change_stat(draft: Draft, character: Character, name: str, value: int) -> None:
    """With all that follows: the maximums move, and Bonds drop with CHA."""
    stat = character.stats.filter(name=name).first()
    if stat is None:
        draft.add(Stat(character=character, name=name, value=value))
    else:
        for bond in character.bonds.all() if name == "CHA" else ():
            draft.set(bond, score=bonds.after_charisma(bond.score, stat.value, value))
        draft.set(stat, value=value)
    settle_maximums(draft, character)


def _starting_values(character: Character) -> dict[str, int]:
    stats, unnatural = stats_of(character), _unnatural(character)
    san = rules.starting_san(stats.get("POW", 0), unnatural)
    return usual_maximums(stats, unnatural) | {
        "SAN": san,
        "BP": rules.breaking_point(san, stats.get("POW", 0)),
    }


def set_stat(draft: Draft, character: Character, name: str, value: int, starting: bool = False) -> None:
    """While a new sheet is first typed in (`starting`), values still at their start follow the stats."""
    if stats_of(character).get(name) == value:
        return
    before = _starting_values(character)
    untouched = {
        resource.name for resource in character.resources.all() if resource.current == before[resource.name]
    }
    change_stat(draft, character, name, value)
    if starting:
        after = _starting_values(character)
        sanity_is_open = draft.viewer.may_see(Audience.SANITY, character.id)
        for resource in character.resources.filter(name__in=untouched):
            if resource.name != "SAN" or sanity_is_open or _is_unplayed(character):
                draft.set(resource, current=min(after[resource.name], resource.maximum))
        if character.operative.breaking_point == before["BP"] and (sanity_is_open or _is_unplayed(character)):
            draft.set(character.operative, breaking_point=after["BP"])
    draft.record("edit", character)


def _is_unplayed(character: Character) -> bool:
    """Nothing but its player's own edits has happened to it, so no hidden SAN can be overwritten."""
    history = character.campaign.entries.filter(subjects__subject=character.id)
    return not history.exclude(kind__in=["characters", "edit", "resource"], seat=character.seat_id).exists()
