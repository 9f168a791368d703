"""Making a pool character, and choosing its competences."""

from collections.abc import Iterable

from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from games.pool.files.schema import PoolCharacterFile
from games.pool.universe.revisions import universe_of
from rules.errors import Refused
from sheets.access import played_character
from sheets.building import add_characters, maker_seat
from sheets.files.parts import ResourceFile
from sheets.models import Character, Competence


def played_pool_character(viewer: Viewer, character_id: str) -> Character:
    return played_character(viewer, character_id)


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


def set_competence(draft: Draft, character: Character, skill: str, competent: bool) -> None:
    """Only the Conductor can give more than the Universe allows."""
    universe, held = universe_of(draft.campaign), competences_of(character)
    if not competent:
        draft.remove(*character.competences.filter(name=skill))
    elif (name := universe.skill(skill).name) not in held:
        usable = held.intersection(each.name for each in universe.skills)
        if len(usable) >= universe.competences and not draft.viewer.is_gm:
            raise Refused(f"{character.name} has all {universe.competences} competences. Untick one first.")
        draft.add(Competence(character=character, name=name))
    if draft.entry.changes:
        draft.record("edit", character)
