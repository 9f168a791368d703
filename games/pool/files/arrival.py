"""An imported pool character: fitting them to the Universe, and what the preview lists."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.viewer import Viewer
from games.pool.files.schema import PoolCharacterFile
from games.pool.universe.revisions import universe_of
from rules.errors import Refused
from rules.pool.universe import Universe
from rules.text import in_thousands, name_key
from sheets.files.parts import NOTE_LENGTH, ResourceFile


def fit(viewer: Viewer, file: PoolCharacterFile) -> Iterator[str]:
    universe = universe_of(viewer.campaign)
    yield from _fit_competences(file, universe)
    yield from _fit_resources(file, universe)


def preview(viewer: Viewer, file: PoolCharacterFile) -> dict[str, list[str]]:
    return {_("Vitals"): [each.in_words for each in file.resources], _("Competent"): file.competences}


def _keep(file: PoolCharacterFile, what: str, universe: Universe) -> str:
    file.notes = f"{file.notes}\n\n{what}" if file.notes else what
    if len(file.notes) > NOTE_LENGTH:
        reason = _("%(name)s’s notes would be longer than %(most)s letters.")
        raise Refused(reason % {"name": file.name, "most": in_thousands(NOTE_LENGTH)})
    return _("%(what)s is not in %(universe)s: kept in the notes.") % {
        "what": what,
        "universe": universe.name,
    }


def _fit_competences(file: PoolCharacterFile, universe: Universe) -> Iterator[str]:
    known = {name_key(skill.name): skill.name for skill in universe.skills}
    given, file.competences = file.competences, []
    for name in given:
        if name_key(name) in known:
            file.competences.append(known[name_key(name)])
        else:
            yield _keep(file, _("Competence “%(name)s”") % {"name": name}, universe)
    if len(file.competences) != universe.competences:
        remark = ngettext(
            "Has %(held)d competence where %(universe)s gives %(usual)d. Edit the sheet to choose.",
            "Has %(held)d competences where %(universe)s gives %(usual)d. Edit the sheet to choose.",
            len(file.competences),
        )
        yield remark % {
            "held": len(file.competences),
            "universe": universe.name,
            "usual": universe.competences,
        }


def _fit_resources(file: PoolCharacterFile, universe: Universe) -> Iterator[str]:
    given, file.resources = {name_key(resource.name): resource for resource in file.resources}, []
    for name, usual in universe.maximums.items():
        resource = given.pop(name_key(name), None)
        if resource is None:
            resource = ResourceFile(name=name, current=usual, maximum=usual)
            yield _("The file has no %(name)s, so it starts full, at %(usual)d.") % {
                "name": name,
                "usual": usual,
            }
        elif resource.maximum != usual:
            remark = _("%(name)s keeps its maximum of %(own)d; in %(universe)s it is usually %(usual)d.")
            yield remark % {"name": name, "own": resource.maximum, "universe": universe.name, "usual": usual}
        file.resources.append(resource.model_copy(update={"name": name}))
    for resource in given.values():
        what = _("Resource “%(name)s” (%(current)d of %(maximum)d)") % resource.model_dump()
        yield _keep(file, what, universe)
