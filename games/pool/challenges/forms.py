from typing import Any

from django import forms
from django.utils.translation import gettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.forms import LineField, ListField, NumberField, flag
from games.pool.challenges.terms import Terms, uses_competence
from rules.dice import MOST_DICE
from rules.errors import Refused
from rules.pool.challenge import MOST_NEEDED
from rules.text import whole_number

NEEDS = NumberField(1, MOST_NEEDED, required=False)
HELP_DICE = NumberField(0, MOST_DICE - 1, default=0)


class TermsForm(forms.Form):
    skill = LineField()
    needs = NEEDS
    help_dice = HELP_DICE
    helper = LineField(required=False)
    helped = LineField(required=False)

    def clean_needs(self) -> int:
        if (needs := self.cleaned_data["needs"]) is None:
            raise forms.ValidationError(_("Say how many Successes it needs."))
        return int(needs)

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if not self.errors:
            given = {name: values.pop(name) for name in TermsForm.base_fields}
            values["terms"] = Terms(**given, competence=uses_competence(self.data))
        return values


class AnswerForm(forms.Form):
    help_dice = HELP_DICE
    secret = flag()


class RollForm(TermsForm):
    secret = flag()


class TaskForm(TermsForm):
    """The Conductor's, for a call or a secret roll."""

    who = ListField(gettext_lazy("Tick at least one character."))
    reason = LineField(200, required=False)


class PositionsField(ListField):
    """Places among the dice or the effects, sent one by one or with spaces between."""

    def to_python(self, value: Any) -> list[int]:
        try:
            return [whole_number(text, 0, 999) for text in " ".join(value or ()).split()]
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class EffectsForm(forms.Form):
    chosen = PositionsField()
    drop = flag()


class RefillForm(forms.Form):
    number = NumberField(1, 999_999)
    refill = ListField()
