"""The pages of guided creation, moving between them, and the ways out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.access import acts, reads
from campaigns.forms import LineField, one_field
from campaigns.journal.draft import Draft
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from games.percentile.creation.drafts import Making, make_at_random
from games.percentile.creation.screen import Creation
from games.percentile.creation.steps import STEPS, Step, step_named
from rules.percentile.plan import Plan
from sheets.models import Character


@reads()
def resume(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    row = Making(viewer).row
    return redirect("creation", viewer.campaign.id, (row and row.step) or STEPS[0].name)


@reads()
def page(request: HttpRequest, viewer: Viewer, step: str, part: str = "") -> HttpResponse:
    return Creation(viewer, step, request).show(part)


def _open_sheet(draft: Draft, character: Character) -> None:
    draft.then_go(path_to("sheet", draft.campaign.id, character.id))


def _leave(draft: Draft, making: Making, plan: Plan, step: Step) -> None:
    for each in STEPS[: step.number]:
        each.check(plan, making.skills)
    if step.following:
        making.save(draft, plan, step=step.following.name)
        draft.then_go(path_to("creation", draft.campaign.id, step.following.name))
    else:
        _open_sheet(draft, making.finish(draft))


@acts()
def next_step(request: HttpRequest, draft: Draft, step: str) -> None:
    making = Making(draft.viewer)
    _leave(draft, making, making.plan, step_named(step))


@acts()
def choose_profession(request: HttpRequest, draft: Draft) -> None:
    making = Making(draft.viewer)
    plan = making.plan.but(profession=one_field(LineField(), request.POST, "profession"))
    _leave(draft, making, plan, step_named("profession"))


@acts()
def roll_stats(request: HttpRequest, draft: Draft) -> None:
    Making(draft.viewer).roll_stats(draft)


@acts()
def start_again(request: HttpRequest, draft: Draft) -> None:
    Making(draft.viewer).discard(draft)
    draft.then_go(path_to("create", draft.campaign.id))


@acts()
def make_for_me(request: HttpRequest, draft: Draft) -> None:
    _open_sheet(draft, make_at_random(draft))
