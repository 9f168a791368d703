"""The GM's awards."""

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.access import acts
from campaigns.forms import LineField, ListField, cleaned, one_field
from campaigns.journal.draft import Draft
from rules.dice import Expression
from rules.errors import Refused
from rules.text import plain
from sheets import awards
from sheets.access import chosen_characters
from sheets.models.skill import KEY_LENGTH


class AwardForm(forms.Form):
    what = LineField(2 * KEY_LENGTH)  # "SORT:NAME"
    value = LineField()
    how = LineField(required=False)
    reason = LineField(200, required=False)


def _amount(value: str, how: str) -> tuple[Expression, bool]:
    """With whether it is taken. The button pressed says so, or else a typed sign."""
    typed = plain(value)
    try:
        amount = Expression.parse(typed.lstrip("+- "))
    except Refused as refusal:
        raise Refused(str(refusal), "value") from None
    if not how and not typed.startswith(("+", "-")):
        words = _("Take %(amount)s or award %(amount)s? Choose a button, or type a sign.")
        raise Refused(words % {"amount": amount}, "value")
    return amount, how == "lose" if how else typed.startswith("-")


@acts(gm=True)
def award(request: HttpRequest, draft: Draft) -> None:
    who = one_field(ListField(_("Tick at least one.")), request.POST, "who")
    chosen = chosen_characters(draft.viewer, who)
    given = cleaned(AwardForm, request.POST)
    sort, _colon, name = given["what"].partition(":")
    amount, taken = _amount(given["value"], given["how"])
    own = {each.id: one_field(LineField(required=False), request.POST, f"own-{each.id}") for each in chosen}
    awards.give(draft, chosen, awards.Award(sort, name, amount, taken, given["reason"], own))
