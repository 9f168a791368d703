"""Views that each change one choice in the plan."""

from collections.abc import Callable
from functools import wraps

from django import forms
from django.http import Http404, HttpRequest, QueryDict

from campaigns.access import View, acts
from campaigns.forms import LineField, NumberField, TextField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from games.percentile.creation.drafts import Making
from games.percentile.creation.texts import TEXTS, TYPE_LENGTH
from rules.percentile import planning
from rules.percentile.catalogue import Catalogue
from rules.percentile.plan import Plan
from rules.percentile.professions import CUSTOM_BONDS
from rules.percentile.skills import HIGHEST_RATING, typed_name
from rules.percentile.stat_methods import ARRAYS, Method
from rules.percentile.stats import NEW_RANGE, STATS
from sheets.models.skill import KEY_LENGTH


def changes_plan(change: Callable[..., Plan]) -> View:
    """A view `(plan, skills, data, ...)` that returns the plan to keep."""

    @wraps(change)
    def view(request: HttpRequest, draft: Draft, **path: str) -> None:
        making = Making(draft.viewer)
        making.save(draft, change(making.plan, making.skills, request.POST, **path))

    return acts()(view)


class SkillForm(forms.Form):
    skill = LineField(KEY_LENGTH)
    type = LineField(TYPE_LENGTH, required=False)


def _skill(data: QueryDict) -> str:
    given = cleaned(SkillForm, data)
    return typed_name(given["skill"], given["type"].strip("() "))


@changes_plan
def write(plan: Plan, skills: Catalogue, data: QueryDict, field: str) -> Plan:
    if field not in TEXTS:
        raise Http404
    return TEXTS[field].write(plan, one_field(TextField(TEXTS[field].longest), data, field))


@changes_plan
def method(plan: Plan, skills: Catalogue, data: QueryDict) -> Plan:
    field = forms.ChoiceField(choices=[(each, each) for each in Method])
    return planning.choose_method(plan, Method(one_field(field, data, "method")))


@changes_plan
def array(plan: Plan, skills: Catalogue, data: QueryDict) -> Plan:
    index = one_field(NumberField(0, len(ARRAYS) - 1), data, "array")
    return planning.deal(plan.but(method=Method.ARRAY), ARRAYS[index])


@changes_plan
def stat(plan: Plan, skills: Catalogue, data: QueryDict, name: str) -> Plan:
    if name not in STATS:
        raise Http404
    return planning.set_stat(plan, name, one_field(NumberField(*NEW_RANGE), data, name))


@changes_plan
def option(plan: Plan, skills: Catalogue, data: QueryDict, slot: str) -> Plan:
    return planning.choose_option(plan, slot, not data.get("dropped"), skills)


@changes_plan
def custom_bonds(plan: Plan, skills: Catalogue, data: QueryDict) -> Plan:
    bonds = one_field(NumberField(min(CUSTOM_BONDS), max(CUSTOM_BONDS)), data, "bonds")
    return planning.choose_bonds(plan, bonds, skills)


@changes_plan
def teach(plan: Plan, skills: Catalogue, data: QueryDict) -> Plan:
    if data.get("dropped"):
        return planning.unteach(plan, _skill(data), skills)
    rating = one_field(NumberField(0, HIGHEST_RATING, required=False), data, "rating")
    return planning.teach(plan, _skill(data), rating, skills)


@changes_plan
def pick(plan: Plan, skills: Catalogue, data: QueryDict) -> Plan:
    return planning.pick(plan, _skill(data), skills)


@changes_plan
def unpick(plan: Plan, skills: Catalogue, data: QueryDict) -> Plan:
    return planning.unpick(plan, _skill(data), skills)


@changes_plan
def train(plan: Plan, skills: Catalogue, data: QueryDict) -> Plan:
    name = one_field(LineField(), data, "training")
    if data.get("dropped"):
        return planning.untrain(plan, name)
    return planning.train(plan, name, one_field(LineField(KEY_LENGTH), data, "uses"), skills)


@changes_plan
def kit(plan: Plan, skills: Catalogue, data: QueryDict) -> Plan:
    return plan.but(takes_kit=one_field(flag(), data, "wanted"))


@changes_plan
def hold(plan: Plan, skills: Catalogue, data: QueryDict) -> Plan:
    return plan.but(held_ready=one_field(flag(), data, "wanted"))
