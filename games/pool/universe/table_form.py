"""A skill and its Dice Effects table as forms: from the fields to a Universe, and back."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.forms import LineField, NumberField, cleaned, flag
from rules.pool import editing, words
from rules.pool.table import HIGHEST_AMOUNT, LONGEST_NAME, LONGEST_WORDS, MOST_HALVES, SIDES, refused_at
from rules.pool.universe import Universe

NAME = LineField(LONGEST_NAME)
AMOUNT = NumberField(1, HIGHEST_AMOUNT)
_WORDS = LineField(LONGEST_WORDS, required=False)
_HALVES = NumberField(0, MOST_HALVES, default=0)


def halves_choices() -> list[str]:
    return [_("None"), *(words.in_halves(count) for count in range(1, MOST_HALVES + 1))]


class SkillForm(forms.Form):
    description = _WORDS
    own_table = flag()


class FaceForm(forms.Form):
    """Its prefix is the face's number."""

    success = _HALVES
    fumble = _HALVES
    critical = _HALVES
    upgrade = _HALVES
    cost = AMOUNT
    price = NAME

    def add_prefix(self, field_name: str) -> str:
        return f"{field_name}-{self.prefix}"

    def clean(self) -> None:
        """The cost is hidden where there is no upgrade, so it cannot be wrong there."""
        if not self.cleaned_data.get("upgrade"):
            self.errors.pop("cost", None)
            self.errors.pop("price", None)

    def face(self) -> dict[str, Any]:
        for errors in self.errors.values():
            place = _("Face %(number)s") % {"number": self.prefix}
            raise refused_at(place, str(errors[0]).removesuffix("."), f"face-{self.prefix}")
        given = self.cleaned_data
        face = {f"{kind}_halves": given[kind] for kind in ("success", "fumble", "critical")}
        if given["upgrade"]:
            face["upgrade"] = {
                "success_halves": given["upgrade"],
                "cost": given["cost"],
                "resource": given["price"],
            }
        return face


class EffectForm(forms.Form):
    """It has a field for each resource that was sent, so that one renamed since is refused, not lost."""

    words = _WORDS

    def __init__(self, data: QueryDict, prefix: str, title: str) -> None:
        super().__init__(data, prefix=prefix)
        self.title, start = title, f"{prefix}-change-"
        self.resources = {
            f"change-{name}": name for sent in data if (name := sent.removeprefix(start)) != sent
        }
        for field in self.resources:
            self.fields[field] = NumberField(-HIGHEST_AMOUNT, HIGHEST_AMOUNT, default=0)

    def effect(self) -> dict[str, Any]:
        for field, errors in self.errors.items():
            place = f"{self.title}, {self.resources[field]}" if field in self.resources else self.title
            raise refused_at(place, str(errors[0]).removesuffix("."), self.add_prefix(field))
        changes = {name: self.cleaned_data[field] for field, name in self.resources.items()}
        return {"words": self.cleaned_data["words"], "changes": changes}


def _table(data: QueryDict) -> dict[str, Any]:
    return {
        "faces": [FaceForm(data, prefix=str(number)).face() for number in range(1, SIDES + 1)],
        "fumble": EffectForm(data, "fumble", _("Fumble")).effect(),
        "critical": EffectForm(data, "critical", _("Critical")).effect(),
    }


def edited(universe: Universe, data: QueryDict, name: str) -> Universe:
    """With the skill called `name` as the form has it or, with no name, the simple table."""
    if not name:
        return editing.with_settings(universe, simple_table=_table(data))
    given = cleaned(SkillForm, data)
    skill = {"name": name, "description": given["description"]}
    if given["own_table"]:
        skill["table"] = _table(data)
    return editing.with_skill(universe, data.get("was", ""), skill)
