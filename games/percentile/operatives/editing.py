"""An Operative's stats, and the values that follow from them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from django.db.models import Q

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Audience
from rolls import secrecy
from rules.percentile import bonds
from rules.percentile import stats as rules
from rules.percentile.skills import UNNATURAL
from rules.resources import held
from sheets import resources
from sheets.facts import CharactersAdded, ResourceChanged
from sheets.models import Character, Stat
from sheets.models.character import HIGHEST_RESOURCE

BondRule = Callable[[int, int, int], int]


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


def change_stat(
    draft: Draft, character: Character, name: str, value: int, bond_rule: BondRule = bonds.after_charisma
) -> None:
    """With all that follows: the maximums move, and Bonds drop with CHA."""
    stat = character.stats.filter(name=name).first()
    if stat is None:
        draft.add(Stat(character=character, name=name, value=value))
    else:
        if name == "CHA":
            for bond in character.bonds.all():
                draft.set(bond, score=bond_rule(bond.score, stat.value, value))
        draft.set(stat, value=value)
    settle_maximums(draft, character)


def set_stat(draft: Draft, character: Character, name: str, value: int) -> None:
    if stats_of(character).get(name) == value:
        return
    if is_played(character):
        change_stat(draft, character, name, value)
    else:
        with following_stats(draft, character):
            change_stat(draft, character, name, value, bonds.before_play)
    draft.record(Edit(), character)


def is_played(character: Character) -> bool:
    """What its player cannot see does not count for an Operative, or they could tell that it happened."""
    entries = character.campaign.entries.filter(subjects__subject=character.id, undone=False)
    # A value changed in this game session may be part of typing the sheet in.
    changed_earlier = Q(kind=ResourceChanged.KIND, seq__lt=character.campaign.session_first_seq)
    played = entries.filter(Q(kind__in=secrecy.kinds_of_roll()) | changed_earlier)
    if not character.is_npc:
        hidden = [Audience.GM, Audience.SANITY] if character.campaign.hide_sanity else [Audience.GM]
        played = played.exclude(audience__in=hidden)
    imported = entries.filter(kind=CharactersAdded.KIND, data__how="imported")
    return played.exists() or (imported.exists() and _has_a_past(character))


def _has_a_past(character: Character) -> bool:
    """Where SAN is hidden it is taken to have one, or its player could tell whether any had been lost."""
    if character.campaign.hide_sanity and not character.is_npc:
        return True
    start = _starting_values(character)
    now = {resource.name: resource.current for resource in character.resources.all()}
    if "SAN" in now:
        now["BP"] = character.operative.breaking_point
    return any(value != start[name] for name, value in now.items()) or character.disorders.exists()


@contextmanager
def following_stats(draft: Draft, character: Character) -> Iterator[None]:
    """Around an edit to a sheet that has not been played: values still at their start follow its stats."""
    before = _starting_values(character)
    untouched = [each.name for each in character.resources.all() if each.current == before[each.name]]
    yield
    after = _starting_values(character)
    for resource in character.resources.filter(name__in=untouched):
        draft.set(resource, current=min(after[resource.name], resource.maximum))
    if "SAN" in untouched and character.operative.breaking_point == before["BP"]:
        draft.set(character.operative, breaking_point=after["BP"])


def _starting_values(character: Character) -> dict[str, int]:
    stats = stats_of(character)
    power = stats.get("POW", 0)
    san = rules.starting_san(power, _unnatural(character))
    maximums = {resource.name: resource.maximum for resource in character.resources.all()}
    return maximums | {"SAN": san, "BP": rules.breaking_point(san, power)}
