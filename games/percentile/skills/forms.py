from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.forms import LineField, ListField, NumberField, flag
from games.percentile.skills.terms import Price, Task
from rules.percentile.skills import HIGHEST_RATING
from rules.percentile.stats import HIGHEST, STATS
from sheets.models.skill import KEY_LENGTH

MODIFIER = NumberField(-99, 99, default=0)
KEY = LineField(KEY_LENGTH)
NEAR = "near-"  # and a character's id


class RollForm(forms.Form):
    key = KEY
    modifier = MODIFIER
    secret = flag()
    fell_short = flag()


class TermsForm(forms.Form):
    """All that decides how each character would meet a task."""

    key = KEY
    name = LineField()
    modifier = MODIFIER
    reason = LineField(200, required=False)
    uses = LineField(KEY_LENGTH, required=False)
    price = forms.ChoiceField(choices=[(price, price) for price in Price], required=False)
    penalty = MODIFIER
    stat = forms.ChoiceField(choices=STATS.items(), required=False)
    drawback = LineField(200, required=False)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        for name in data:
            if name.startswith(NEAR):
                self.fields[name] = LineField(KEY_LENGTH, required=False)


class TaskForm(TermsForm):
    who = ListField(gettext_lazy("Tick at least one character."))

    def clean_drawback(self) -> str:
        drawback: str = self.cleaned_data["drawback"]
        if self.cleaned_data.get("price") == Price.DRAWBACK and not drawback:
            raise forms.ValidationError(_("Say what the drawback is."))
        return drawback


class NoRollForm(TaskForm):
    easy = flag()

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.fields["needs"] = needs_field(data.get("key", ""))


def needs_field(key: str) -> NumberField:
    return NumberField(1, HIGHEST if key in STATS else HIGHEST_RATING)


def task_from(given: dict[str, Any]) -> Task:
    """From the cleaned values of any of the three forms above."""
    near_types = {name.removeprefix(NEAR): key for name, key in given.items() if name.startswith(NEAR)}
    return Task(near_types=near_types, **{name: given[name] for name in TermsForm.base_fields})


class OpposedForm(forms.Form):
    first = LineField()
    first_key = KEY
    first_modifier = MODIFIER
    second = LineField()
    second_key = KEY
    second_modifier = MODIFIER
    secret = flag()
