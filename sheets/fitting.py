"""Fitting a character that was read from a file to the campaign, and the person, that imports it."""

from collections.abc import Iterator

from campaigns.models import Game
from campaigns.viewer import Viewer
from rules.errors import Refused
from rules.percentile.skills import has_box
from rules.pool.files import parse
from rules.pool.universe import Universe
from rules.text import counted, name_key
from sheets.access import playable
from sheets.building import AnyFile, check_fits
from sheets.files.parts import NOTE_LENGTH, ResourceFile
from sheets.files.result import ReadCharacter, Reading
from sheets.files.schema import OperativeFile, PoolCharacterFile


def fit(viewer: Viewer, reading: Reading, npc: bool | None = None) -> Reading:
    """With a remark for each change. `npc` is the GM's choice; without one, the file decides."""
    campaign = viewer.campaign
    check_fits(viewer, [each.character for each in reading.characters])
    universe = parse(campaign.universe) if campaign.game == Game.POOL else None
    present = set(map(name_key, playable(viewer).values_list("name", flat=True)))
    fitted = []
    for each in reading.characters:
        file = each.character.model_copy()
        remarks = list(_fit_role(viewer, file, npc))
        if isinstance(file, OperativeFile):
            remarks += _fit_operative(file, campaign.gm_title)
        elif universe:
            remarks += [*_fit_competences(file, universe), *_fit_resources(file, universe)]
        if name_key(file.name) in present:
            remarks.append("A character of this name is already here, and stays. This adds another.")
        fitted.append(ReadCharacter(file, remarks + each.remarks))
    return Reading(reading.format, fitted, reading.remarks)


def _fit_role(viewer: Viewer, file: AnyFile, npc: bool | None) -> Iterator[str]:
    if viewer.is_gm and isinstance(file, OperativeFile):
        file.npc = file.npc if npc is None else npc
    elif file.npc:
        file.npc = False
        role = "a character to claim" if viewer.is_gm else "your own character"
        yield f"An NPC in the file, but here {role}."
    if file.retired:
        yield "Retired in the file, and stays so until restored."
    in_secret = isinstance(file, OperativeFile) and any(skill.marked_in_secret for skill in file.skills)
    if not viewer.is_gm and (file.gm_notes or in_secret):
        yield f"Part of the file is for the {viewer.campaign.gm_title} only. It is kept, and hidden from you."


def _fit_operative(file: OperativeFile, gm_title: str) -> Iterator[str]:
    for skill in file.skills:
        if skill.marked and not has_box(name_key(skill.name)):
            yield f"{skill.name} has no box, so its mark is left out."
    if file.san is None and not file.npc and "POW" in file.stats:
        fresh = OperativeFile(name=file.name, stats=file.stats, skills=file.skills)
        file.san, file.max_san, file.breaking_point = fresh.san, fresh.max_san, fresh.breaking_point
        yield (
            "The file has no SAN, perhaps because it was hidden. "
            f"SAN and Breaking Point start again from POW; the {gm_title} can correct them."
        )


def _keep(file: AnyFile, what: str, universe: Universe) -> str:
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
