"""The GM's tomes and rituals: writing them, handing them over and taking them back."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Campaign
from games.percentile.files.lore_schema import MOST_LORE, TermsFile
from games.percentile.lore.facts import LoreHanded, LoreTakenBack, LoreWritten
from rules.errors import Refused
from sheets.models import Character, HeldLore, Lore, LoreKind, TomeRitual

TERMS = tuple(TermsFile.model_fields)


def terms_of(lore: Lore) -> dict[str, Any]:
    return {field: getattr(lore, field) for field in TERMS}


def check_imported(lore: Lore) -> None:
    TermsFile(**terms_of(lore))


def check_room(campaign: Campaign) -> None:
    check_room_beside(campaign.lore.count())


def check_room_beside(held: int) -> None:
    if held >= MOST_LORE:
        raise Refused(_("A campaign holds at most %(most)s tomes and rituals.") % {"most": MOST_LORE})


def write(draft: Draft, kind: str, terms: dict[str, Any], ritual_ids: Sequence[str]) -> None:
    check_room(draft.campaign)
    draft.add(lore := Lore(campaign=draft.campaign, kind=kind, **terms))
    _set_contents(draft, lore, ritual_ids)
    draft.record(LoreWritten(name=lore.name, how="written"), audience=Audience.GM)


def change(draft: Draft, lore: Lore, terms: dict[str, Any], ritual_ids: Sequence[str]) -> None:
    draft.set(lore, **terms)
    _set_contents(draft, lore, ritual_ids)
    if draft.entry.changes:
        draft.record(LoreWritten(name=lore.name, how="changed"), audience=Audience.GM)


def _set_contents(draft: Draft, lore: Lore, ritual_ids: Sequence[str]) -> None:
    if lore.kind != LoreKind.TOME:
        return
    draft.remove(*lore.contents.exclude(ritual__in=ritual_ids))
    rituals = draft.campaign.lore.filter(kind=LoreKind.RITUAL, id__in=ritual_ids)
    new = rituals.exclude(id__in=lore.contents.values("ritual"))
    draft.add(*(TomeRitual(tome=lore, ritual=ritual) for ritual in new))


def delete(draft: Draft, lore: Lore) -> None:
    if held := lore.holders.filter(gone=False).select_related("character").first():
        raise Refused(_("%(name)s still has it. Take it back first.") % {"name": held.character.name})
    draft.remove(lore)
    draft.record(LoreWritten(name=lore.name, how="deleted"), audience=Audience.GM)


def put_on_sheet(draft: Draft, character: Character, lore: Lore, name: str, notes: str) -> None:
    """One that is there already takes the new name."""
    if held := character.lore.filter(lore=lore).first():
        draft.set(held, name=name, notes=notes, gone=False)
    else:
        draft.add(HeldLore(character=character, lore=lore, name=name, notes=notes))


def hand_over(draft: Draft, lore: Lore, characters: Sequence[Character], name: str, notes: str) -> None:
    for character in characters:
        put_on_sheet(draft, character, lore, name, notes)
    if draft.entry.changes:
        draft.record(LoreHanded(name=name), *characters)


def take_back(draft: Draft, held: HeldLore) -> None:
    if held.known:
        draft.set(held, gone=True)
    else:
        draft.remove(held)
    draft.record(LoreTakenBack(name=held.name), held.character)
