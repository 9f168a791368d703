from django.http import HttpRequest

from campaigns.access import acts
from campaigns.forms import NumberField, cleaned, one_field
from campaigns.journal.draft import Draft
from games.percentile.skills import answers, improvement, rolling, tasks
from games.percentile.skills.forms import NoRollForm, OpposedForm, RollForm, TaskForm, task_from
from rules.dice import AppDice
from rules.percentile.rolls import Modifier
from sheets.access import chosen_characters, in_play, played_character


@acts()
def roll(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    given = cleaned(RollForm, request.POST)
    if given["fell_short"]:
        tasks.fall_short(draft, character, given["key"])
    elif given["secret"] or not answers.answer_with(draft, character, given["key"], given["modifier"]):
        rolling.roll(draft, character, given["key"], [Modifier(given["modifier"])], given["secret"])


@acts(gm=True)
def call_for(request: HttpRequest, draft: Draft) -> None:
    given = cleaned(TaskForm, request.POST)
    tasks.call_for(draft, chosen_characters(draft.viewer, given["who"]), task_from(given))


@acts(gm=True)
def roll_in_secret(request: HttpRequest, draft: Draft) -> None:
    given = cleaned(TaskForm, request.POST)
    tasks.roll_in_secret(draft, chosen_characters(draft.viewer, given["who"]), task_from(given))


@acts(gm=True)
def judge(request: HttpRequest, draft: Draft) -> None:
    given = cleaned(NoRollForm, request.POST)
    characters = chosen_characters(draft.viewer, given["who"])
    tasks.judge(draft, characters, task_from(given), given["needs"], challenging=not given["easy"])


@acts(gm=True)
def oppose(request: HttpRequest, draft: Draft) -> None:
    given = cleaned(OpposedForm, request.POST)
    sides = [
        rolling.Side(
            in_play(played_character(draft.viewer, given[side])),
            given[f"{side}_key"],
            given[f"{side}_modifier"],
        )
        for side in ("first", "second")
    ]
    rolling.oppose(draft, sides, given["secret"])


@acts(gm=True)
def end_session(request: HttpRequest, draft: Draft) -> None:
    improvement.end_session(draft, one_field(NumberField(1, 999_999), request.POST, "number"), AppDice())


@acts()
def roll_own_gains(request: HttpRequest, draft: Draft, character_id: str) -> None:
    improvement.roll_awaited(draft, draft.dice, played_character(draft.viewer, character_id))


@acts(gm=True)
def roll_remaining_gains(request: HttpRequest, draft: Draft) -> None:
    improvement.roll_awaited(draft, AppDice())
