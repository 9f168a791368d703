from django import forms
from django.http import HttpRequest

from campaigns.access import acts
from campaigns.forms import LineField, ListField, NumberField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from games.percentile.skills import improvement, rolling, tasks
from rules.dice import AppDice
from rules.errors import Refused
from rules.percentile.rolls import Modifier
from rules.percentile.stats import HIGHEST, STATS
from sheets.access import chosen_characters, in_play, played_character
from sheets.models import Character
from sheets.models.skill import KEY_LENGTH

MODIFIER = NumberField(-99, 99, default=0)
KEY = LineField(KEY_LENGTH)


class TaskForm(forms.Form):
    key = KEY
    name = LineField()
    who = ListField("Tick at least one character.")
    modifier = MODIFIER
    reason = LineField(200, required=False)
    uses = LineField(KEY_LENGTH, required=False)
    price = forms.ChoiceField(choices=[(price, price) for price in tasks.Price], required=False)
    penalty = MODIFIER
    stat = forms.ChoiceField(choices=STATS.items(), required=False)
    drawback = LineField(200, required=False)


@acts()
def roll(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    key = one_field(KEY, request.POST, "key")
    if one_field(flag(), request.POST, "fell_short"):
        tasks.fall_short(draft, character, key)
    else:
        modifier = Modifier(one_field(MODIFIER, request.POST, "modifier"))
        rolling.roll(draft, character, key, [modifier], one_field(flag(), request.POST, "secret"))


def _task(request: HttpRequest, draft: Draft) -> tuple[list[Character], tasks.Task]:
    given = cleaned(TaskForm, request.POST)
    if given["price"] == tasks.Price.DRAWBACK and not given["drawback"]:
        raise Refused("Say what the drawback is.", "drawback")
    characters = chosen_characters(draft.viewer, given.pop("who"))
    optional_key = LineField(KEY_LENGTH, required=False)
    near_types = {each.id: one_field(optional_key, request.POST, f"near-{each.id}") for each in characters}
    return characters, tasks.Task(near_types=near_types, **given)


@acts(gm=True)
def call_for(request: HttpRequest, draft: Draft) -> None:
    tasks.call_for(draft, *_task(request, draft))


@acts(gm=True)
def roll_in_secret(request: HttpRequest, draft: Draft) -> None:
    tasks.roll_in_secret(draft, *_task(request, draft))


@acts(gm=True)
def judge(request: HttpRequest, draft: Draft) -> None:
    characters, task = _task(request, draft)
    needs = one_field(NumberField(1, HIGHEST if task.key in STATS else 99), request.POST, "needs")
    tasks.judge(draft, characters, task, needs, challenging=not one_field(flag(), request.POST, "easy"))


@acts(gm=True)
def oppose(request: HttpRequest, draft: Draft) -> None:
    sides = [
        (
            in_play(played_character(draft.viewer, one_field(LineField(), request.POST, side))),
            one_field(KEY, request.POST, f"{side}_key"),
            one_field(MODIFIER, request.POST, f"{side}_modifier"),
        )
        for side in ("first", "second")
    ]
    rolling.oppose(draft, sides, one_field(flag(), request.POST, "secret"))


@acts(gm=True)
def end_session(request: HttpRequest, draft: Draft) -> None:
    improvement.end_session(draft, one_field(NumberField(1, 999_999), request.POST, "number"), AppDice())


@acts()
def roll_own_gains(request: HttpRequest, draft: Draft, character_id: str) -> None:
    improvement.roll_awaited(draft, draft.dice, played_character(draft.viewer, character_id))


@acts(gm=True)
def roll_remaining_gains(request: HttpRequest, draft: Draft) -> None:
    improvement.roll_awaited(draft, AppDice())
