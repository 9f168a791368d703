"""Adding to, changing and removing from an Operative's lists."""

from django import forms
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.access import acts
from campaigns.forms import (
    LineField,
    NotationField,
    NumberField,
    TextField,
    cleaned,
    edited_value,
    flag,
    one_field,
)
from campaigns.journal.draft import Draft
from games.percentile.combat import attacks
from games.percentile.operatives import lists
from rules.dice import Expression
from rules.percentile.stats import HIGHEST
from sheets import characters
from sheets.access import played_character
from sheets.models import Character
from sheets.models.operative import DETAIL_LENGTH, TEXT_LENGTH

_AMOUNT = NumberField(0, HIGHEST, default=0)
_COUNT = NumberField(0, HIGHEST, required=False)
_WORDS = LineField(required=False)
_ANY_LINE: dict[str, forms.Field] = {"name": LineField(DETAIL_LENGTH), "notes": TextField(TEXT_LENGTH)}
_FIELDS: dict[str, dict[str, forms.Field]] = {
    "bonds": {"score": NumberField(0, HIGHEST)},
    "motivations": {"crossed_out": flag()},
    "disorders": {"cured": flag()},
    "armor": {"rating": _AMOUNT, "worn": flag()},
    "gear": {},
    "powers": {},
    "weapons": {
        "uses": _WORDS,
        "chance": NumberField(0, 99, required=False),
        "attack_bonus": NumberField(-99, 99, default=0),
        "damage": NotationField(Expression.parse),
        "str_bonus": flag(),
        "lethality": NumberField(0, 100, default=0),
        "lethality_only_on_burst": flag(),
        "armor_piercing": _AMOUNT,
        "range": _WORDS,
        "kill_radius": _WORDS,
        "ammo": _COUNT,
        "capacity": _COUNT,
        "needs_training": _WORDS,
    },
}


class NewLineForm(forms.Form):
    name = LineField(DETAIL_LENGTH)
    number = _COUNT
    in_play = flag()


def _owner(draft: Draft, character_id: str, list_name: str) -> Character:
    if list_name not in _FIELDS:
        raise Http404
    return played_character(draft.viewer, character_id)


@acts()
def add(request: HttpRequest, draft: Draft, character_id: str, list_name: str) -> None:
    lists.add(draft, _owner(draft, character_id, list_name), list_name, **cleaned(NewLineForm, request.POST))


@acts()
def change(
    request: HttpRequest, draft: Draft, character_id: str, list_name: str, row_id: str, field: str
) -> None:
    character = _owner(draft, character_id, list_name)
    row = get_object_or_404(getattr(character, list_name), id=row_id)
    if field not in (fields := _ANY_LINE | _FIELDS[list_name]):
        raise Http404
    value = edited_value(fields[field], request.POST, getattr(row, field))
    if field == "score":
        lists.set_bond(draft, character, row, value)
    elif field == "capacity" and (row.ammo is None or value is None):
        characters.edit(draft, character, row, capacity=value, ammo=value)
    else:
        characters.edit(draft, character, row, **{field: value})


@acts()
def remove(request: HttpRequest, draft: Draft, character_id: str, list_name: str, row_id: str) -> None:
    character = _owner(draft, character_id, list_name)
    characters.remove_row(draft, character, get_object_or_404(getattr(character, list_name), id=row_id))


@acts()
def step_bond(request: HttpRequest, draft: Draft, character_id: str, bond_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    bond = get_object_or_404(character.bonds, id=bond_id)
    step = one_field(NumberField(-HIGHEST, HIGHEST), request.POST, "step")
    lists.set_bond(draft, character, bond, max(0, bond.score + step))


@acts()
def reload(request: HttpRequest, draft: Draft, character_id: str, weapon_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    attacks.reload(draft, character, get_object_or_404(character.weapons, id=weapon_id))
