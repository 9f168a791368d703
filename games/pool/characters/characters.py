"""Making a pool character, and choosing its competences."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from games.pool.files.schema import PoolCharacterFile
from games.pool.universe.revisions import universe_of
from rules.errors import Refused
from rules.pool.universe import Universe
from sheets.building import add_characters, maker_seat
from sheets.files.parts import ResourceFile
from sheets.models import Character, Competence


def competences_of(character: Character) -> set[str]:
    return {competence.name for competence in character.competences.all()}


def amounts_of(character: Character) -> dict[str, int]:
    return {resource.name: resource.current for resource in character.resources.all()}


def make(draft: Draft, name: str, concept: str, competences: Iterable[str]) -> Character:
    universe = universe_of(draft.campaign)
    chosen = list(universe.chosen_competences(competences))
    full = [ResourceFile(name=each, current=most, maximum=most) for each, most in universe.maximums.items()]
    file = PoolCharacterFile(name=name, profession=concept, competences=chosen, resources=full)
    [character] = add_characters(draft, [file], maker_seat(draft))
    return character


def still_to_choose(universe: Universe, held: set[str]) -> int:
    return max(0, universe.competences - sum(skill.name in held for skill in universe.skills))


def set_competence(draft: Draft, character: Character, skill: str, competent: bool) -> None:
    """A player may fill a gap, or clear away a skill that has gone. Any other change is the Conductor's."""
    universe, held = universe_of(draft.campaign), competences_of(character)
    if competent and (name := universe.skill(skill).name) not in held:
        _require_conductor(draft, unless=still_to_choose(universe, held) > 0)
        draft.add(Competence(character=character, name=name))
    elif not competent and skill in held:
        _require_conductor(draft, unless=all(each.name != skill for each in universe.skills))
        draft.remove(*character.competences.filter(name=skill))
    if draft.entry.changes:
        draft.record(Edit(), character)


def _require_conductor(draft: Draft, unless: bool) -> None:
    if not unless and not draft.viewer.is_gm:
        raise Refused(_("Once a character is made, only the Conductor changes their competences."))
