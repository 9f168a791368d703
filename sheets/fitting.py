"""Fitting a character that was read from a file to the campaign, and the person, that imports it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from rules.text import name_key
from sheets import carried_portraits
from sheets.access import playable
from sheets.building import check_fits
from sheets.files.result import ReadCharacter, Reading
from sheets.files.schema import CharacterFile


def fit(viewer: Viewer, reading: Reading, npc: bool | None = None) -> Reading:
    """With a remark for each change. `npc` is the GM's choice; without one, the file decides."""
    campaign = viewer.campaign
    check_fits(viewer, [each.character for each in reading.characters])
    present = set(map(name_key, playable(viewer).values_list("name", flat=True)))
    fitted = []
    for each in reading.characters:
        file = each.character.model_copy()
        remarks = list(_fit_role(viewer, file, npc))
        remarks += campaign.played.characters.fit(viewer, file)
        if file.portrait and not carried_portraits.is_sound(file.portrait):
            file.portrait = ""
            remarks.append(_("The portrait cannot be read, and is left out."))
        if name_key(file.name) in present:
            remarks.append(_("A character of this name is already here, and stays. This adds another."))
        fitted.append(ReadCharacter(file, remarks + each.remarks))
    return Reading(reading.format, fitted, reading.remarks)


def _fit_role(viewer: Viewer, file: CharacterFile, npc: bool | None) -> Iterator[str]:
    if viewer.is_gm and viewer.campaign.played.has_npcs:
        file.npc = file.npc if npc is None else npc
    elif file.npc:
        file.npc = False
        if viewer.is_gm:
            yield _("An NPC in the file, but here a character to claim.")
        else:
            yield _("An NPC in the file, but here your own character.")
    if file.retired:
        yield _("Retired in the file, and stays so until restored.")
    if not viewer.is_gm and file.holds_secrets:
        words = _("Part of the file is for the %(gm)s only. It is kept, and hidden from you.")
        yield words % {"gm": viewer.campaign.gm_title}
