"""From character files to rows. Every new character comes this way: blank, guided, copied or imported."""

from collections.abc import Iterator, Sequence
from itertools import chain

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Row, Seat
from campaigns.viewer import Viewer
from rules.errors import Refused
from rules.text import in_thousands
from sheets import carried_portraits
from sheets.colours import give_colours
from sheets.facts import CharactersAdded, Origin
from sheets.files.schema import MOST_CHARACTERS, CharacterFile
from sheets.models import (
    Character,
    Note,
)


def maker_seat(draft: Draft) -> Seat | None:
    """A player holds what they make; what the GM makes waits to be claimed."""
    return None if draft.viewer.is_gm else draft.seat


def check_fits(viewer: Viewer, files: Sequence[CharacterFile]) -> None:
    campaign = viewer.campaign
    present = campaign.characters.all() if viewer.is_gm else campaign.characters.filter(is_npc=False)
    if present.count() + len(files) > MOST_CHARACTERS:
        raise Refused(
            _("A campaign holds at most %(most)s characters.") % {"most": in_thousands(MOST_CHARACTERS)}
        )
    for file in files:
        if file.game != campaign.game:
            raise Refused(
                _("%(name)s belongs to the other game, so this campaign cannot use them.")
                % {"name": file.name}
            )


def add_characters(
    draft: Draft, files: Sequence[CharacterFile], seat: Seat | None = None, how: Origin = "made"
) -> list[Character]:
    campaign = draft.campaign
    check_fits(draft.viewer, files)
    characters: list[Character] = []
    parts: list[Row] = []
    for file in files:
        character = Character(
            campaign=campaign,
            seat=None if file.npc else seat,
            is_npc=file.npc,
            **file.model_dump(include={"name", "profession", "retired", "in_scene"}),
        )
        characters.append(character)
        parts += _notes(character, file)
    new = list(zip(characters, files, strict=True))
    carried_portraits.unpack(draft, new)
    sheets = campaign.played.characters.to_rows(draft, new)
    give_colours(characters, campaign.characters.filter(is_npc=False))
    draft.add_whole(characters, chain(parts, sheets))
    # Those who are choosing a character must hear of one that they can claim.
    free = any(not (each.seat or each.is_npc or each.retired) for each in characters)
    names = {each.id: each.name for each in characters if not (each.is_npc or each.held_ready)}
    draft.record(
        CharactersAdded(how=how, names=names),
        *characters,
        audience=Audience.PUBLIC if free else Audience.OWNER,
    )
    draft.leave_undo_to_gm()
    return characters


def _notes(character: Character, file: CharacterFile) -> Iterator[Row]:
    for audience, text in ((Audience.OWNER, file.notes), (Audience.GM, file.gm_notes)):
        if text:
            yield Note(
                campaign=character.campaign, character=character, audience=audience, text=text, version=1
            )
