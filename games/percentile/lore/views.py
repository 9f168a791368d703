"""Writing, handing over, studying and using tomes and rituals."""

from typing import Any

from django.forms import ChoiceField
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.access import acts
from campaigns.forms import LineField, ListField, TextField, cleaned, one_field
from campaigns.journal.draft import Draft
from games.percentile.lore import examples, library, using
from games.percentile.lore.forms import LoreForm, skills_taught
from games.percentile.skills.skill_list import SkillList
from sheets.access import chosen_characters, in_play, played_character
from sheets.models import HeldLore, LoreKind
from sheets.models.operative import DETAIL_LENGTH, TEXT_LENGTH


def _terms(request: HttpRequest, draft: Draft) -> dict[str, Any]:
    terms = cleaned(LoreForm, request.POST)
    return terms | {"skills": skills_taught(terms["skills"], SkillList.of(draft.campaign))}


def _rituals(request: HttpRequest) -> list[str]:
    return [one_field(LineField(), {"value": each}) for each in request.POST.getlist("rituals")]


def _held(draft: Draft, character_id: str, held_id: str) -> HeldLore:
    character = played_character(draft.viewer, character_id)
    return get_object_or_404(character.lore, id=held_id, gone=False)


@acts(gm=True)
def write_lore(request: HttpRequest, draft: Draft) -> None:
    kind = one_field(ChoiceField(choices=LoreKind.choices), request.POST, "kind")
    library.write(draft, kind, _terms(request, draft), _rituals(request))


@acts(gm=True)
def change_lore(request: HttpRequest, draft: Draft, lore_id: str) -> None:
    lore = get_object_or_404(draft.campaign.lore, id=lore_id)
    library.change(draft, lore, _terms(request, draft), _rituals(request))


@acts(gm=True)
def delete_lore(request: HttpRequest, draft: Draft, lore_id: str) -> None:
    library.delete(draft, get_object_or_404(draft.campaign.lore, id=lore_id))


@acts(gm=True)
def add_examples(request: HttpRequest, draft: Draft) -> None:
    examples.add_examples(draft)


@acts(gm=True)
def hand_over(request: HttpRequest, draft: Draft, lore_id: str) -> None:
    lore = get_object_or_404(draft.campaign.lore, id=lore_id)
    who = one_field(ListField(_("Tick at least one Operative.")), request.POST, "who")
    name = one_field(LineField(DETAIL_LENGTH), request.POST, "name")
    notes = one_field(TextField(TEXT_LENGTH), request.POST, "notes")
    library.hand_over(draft, lore, chosen_characters(draft.viewer, who), name, notes)


@acts(gm=True)
def take_back(request: HttpRequest, draft: Draft, character_id: str, held_id: str) -> None:
    library.take_back(draft, _held(draft, character_id, held_id))


@acts(gm=True)
def study(request: HttpRequest, draft: Draft, character_id: str, held_id: str) -> None:
    held = _held(draft, character_id, held_id)
    using.study(draft, in_play(held.character), held)


@acts()
def use_ritual(request: HttpRequest, draft: Draft, character_id: str, held_id: str) -> None:
    held = _held(draft, character_id, held_id)
    using.use_ritual(draft, in_play(held.character), held)
