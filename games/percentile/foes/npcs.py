"""NPCs: made in seconds, copied fresh, brought over from another campaign, and cleared away."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Audience, Campaign, Role, Seat
from campaigns.models.row import NAME_LENGTH
from campaigns.viewer import Viewer
from games.percentile.combat.exchanges import go_on_without
from games.percentile.files.schema import OperativeFile
from games.percentile.foes.facts import LeftoversDeleted
from rolls.turns.fights import join_fight
from rules.errors import Refused
from sheets import characters
from sheets.access import playable
from sheets.building import add_characters
from sheets.exporting import character_files
from sheets.files.schema import CharacterFile
from sheets.models import Character

_CONDITIONS = ("stunned", "exhausted", "insane", "first_aid_tried", "woken", "retired", "in_scene")


def originals(campaign: Campaign) -> QuerySet[Character]:
    """The NPCs that the GM keeps, without the copies made for one fight."""
    npcs = campaign.characters.filter(is_npc=True, retired=False, operative__copied=False)
    return npcs.select_related("operative")


def leftovers(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(is_npc=True, in_scene=False, operative__copied=True)


def make(draft: Draft, files: Sequence[CharacterFile], present: bool) -> None:
    made = add_characters(draft, files)
    if present:
        join_fight(draft, made)


def _fresh(file: CharacterFile) -> OperativeFile:
    """Unhurt, loaded and off stage."""
    assert isinstance(file, OperativeFile)
    weapons = [weapon.model_copy(update={"ammo": weapon.capacity or weapon.ammo}) for weapon in file.weapons]
    whole = {"npc": True, "hp": file.max_hp, "wp": file.max_wp, "wounds": "", "weapons": weapons}
    return file.model_copy(update=whole | dict.fromkeys(_CONDITIONS, False))


def _file_of(viewer: Viewer, character: Character) -> OperativeFile:
    [file] = character_files(viewer, playable(viewer).filter(id=character.id))
    return _fresh(file)


def _numbered(name: str, taken: set[str], first: int) -> str:
    stem = name[: NAME_LENGTH - 5]
    free = next(each for number in count(first) if (each := f"{stem} {number}") not in taken)
    taken.add(free)
    return free


def copy(draft: Draft, original: Character) -> None:
    """The copy of "Guard" is "Guard 2", then "Guard 3". It comes on stage if the original is there."""
    taken = set(draft.campaign.characters.values_list("name", flat=True))
    file = _file_of(draft.viewer, original)
    file.name = _numbered(re.sub(r" \d+$", "", original.name), taken, first=2)
    [made] = add_characters(draft, [file], how="copied")
    if original.in_scene:
        draft.set(made.operative, copied=True)
        join_fight(draft, [made])


def make_copies(draft: Draft, wanted: Iterable[tuple[Character, int]]) -> list[Character]:
    """So many of each, for one fight: "Cultist 1", "Cultist 2". A first lone copy needs no number."""
    taken = set(draft.campaign.characters.values_list("name", flat=True))
    copied = set(draft.campaign.characters.filter(operative__copied=True).values_list("name", flat=True))
    files = []
    for original, number in wanted:
        file = _file_of(draft.viewer, original)
        if number == 1 and not original.in_scene and not {file.name, f"{file.name} 1"} & copied:
            names = [file.name]
        else:
            first = 2 if file.name in copied or original.in_scene else 1
            names = [_numbered(file.name, taken, first) for _each in range(number)]
        files += [file.model_copy(update={"name": name}) for name in names]
    copies = add_characters(draft, files, how="copied")
    for made in copies:
        draft.set(made.operative, copied=True)
    return copies


def bring_on_copy(draft: Draft, original: Character) -> None:
    join_fight(draft, make_copies(draft, [(original, 1)]))


def keep(draft: Draft, character: Character) -> None:
    """A copy that has become somebody, such as a prisoner."""
    draft.set(character.operative, copied=False)
    draft.record_quietly(Edit(), character, audience=Audience.GM)


def delete(draft: Draft, character: Character) -> None:
    go_on_without(draft, [character])
    characters.delete_npc(draft, character)


def delete_leftovers(draft: Draft) -> None:
    if spent := list(leftovers(draft.campaign)):
        draft.record(LeftoversDeleted(count=len(spent)), *spent, audience=Audience.GM)
        go_on_without(draft, spent)
        draft.remove(*spent)


def other_tables(user: Any, campaign: Campaign) -> QuerySet[Seat]:
    """This person's seats as the GM of other campaigns of the same game."""
    seats = Seat.objects.filter(holders__user=user, role=Role.GM, removed=False, campaign__game=campaign.game)
    return seats.exclude(campaign=campaign).select_related("campaign").order_by("campaign__name")


def bring_over(draft: Draft, source: Seat, ids: Sequence[str]) -> None:
    chosen = originals(source.campaign).filter(id__in=ids)
    files = character_files(Viewer(source.campaign, source), chosen)
    if len(files) != len(set(ids)):
        raise Refused(_("One of those NPCs is no longer there. Choose again."))
    add_characters(draft, [_fresh(file) for file in files], how="imported")
