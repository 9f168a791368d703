"""An imported pool character: fitting them to the Universe, and what the preview lists."""

from collections.abc import Iterator

from campaigns.viewer import Viewer
from games.pool.files.schema import PoolCharacterFile
from games.pool.universe.revisions import universe_of
from rules.errors import Refused
from rules.pool.universe import Universe
from rules.text import counted, name_key
from sheets.files.parts import NOTE_LENGTH, ResourceFile


def fit(viewer: Viewer, file: PoolCharacterFile) -> Iterator[str]:
    universe = universe_of(viewer.campaign)
    yield from _fit_competences(file, universe)
    yield from _fit_resources(file, universe)


def preview(viewer: Viewer, file: PoolCharacterFile) -> dict[str, list[str]]:
    return {"Vitals": [each.in_words for each in file.resources], "Competent": file.competences}


def _keep(file: PoolCharacterFile, what: str, universe: Universe) -> str:
    file.notes = f"{file.notes}\n\n{what}" if file.notes else what
    if len(file.notes) > NOTE_LENGTH:
        raise Refused(f"{file.name}’s notes would be longer than {NOTE_LENGTH:,} letters.")
    return f"{what} is not in {universe.name}: kept in the notes."


def _fit_competences(file: PoolCharacterFile, universe: Universe) -> Iterator[str]:
    known = {name_key(skill.name): skill.name for skill in universe.skills}
    given, file.competences = file.competences, []
    for name in given:
        if name_key(name) in known:
            file.competences.append(known[name_key(name)])
        else:
            yield _keep(file, f"Competence “{name}”", universe)
    if len(file.competences) != universe.competences:
        held = counted(len(file.competences), "competence")
        yield f"Has {held} where {universe.name} gives {universe.competences}. Edit the sheet to choose."


def _fit_resources(file: PoolCharacterFile, universe: Universe) -> Iterator[str]:
    given, file.resources = {name_key(resource.name): resource for resource in file.resources}, []
    for name, usual in universe.maximums.items():
        resource = given.pop(name_key(name), None)
        if resource is None:
            resource = ResourceFile(name=name, current=usual, maximum=usual)
            yield f"The file has no {name}, so it starts full, at {usual}."
        elif resource.maximum != usual:
            yield f"{name} keeps its maximum of {resource.maximum}; in {universe.name} it is usually {usual}."
        file.resources.append(resource.model_copy(update={"name": name}))
    for resource in given.values():
        yield _keep(file, f"Resource “{resource.name}” ({resource.current} of {resource.maximum})", universe)
