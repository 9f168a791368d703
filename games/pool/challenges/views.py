from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.access import acts
from campaigns.forms import LineField, cleaned, one_field
from campaigns.journal.draft import Draft
from games.pool.challenges import asking, challenges, secret_effects, sessions
from games.pool.challenges.forms import EffectsForm, PositionsField, RefillForm, RollForm, TaskForm
from rolls.models import WaitingChallenge
from rules.errors import Refused
from sheets.access import chosen_characters, in_play, played_character


def _waiting(draft: Draft, character_id: str, challenge_id: str) -> WaitingChallenge:
    character = in_play(played_character(draft.viewer, character_id))
    if row := challenges.waiting(draft.viewer).filter(character=character, id=challenge_id).first():
        return row
    raise Refused(_("That choice has already been made."))


@acts()
def roll(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    asking.roll_or_answer(draft, character, **cleaned(RollForm, request.POST))


@acts()
def upgrade(request: HttpRequest, draft: Draft, character_id: str, challenge_id: str) -> None:
    row = _waiting(draft, character_id, challenge_id)
    challenges.upgrade(draft, row, one_field(PositionsField(), request.POST, "positions"))


@acts()
def finish(request: HttpRequest, draft: Draft, character_id: str, challenge_id: str) -> None:
    row, given = _waiting(draft, character_id, challenge_id), cleaned(EffectsForm, request.POST)
    if row.secret:
        secret_effects.settle(draft, row, **given)
    else:
        challenges.finish(draft, row, given["chosen"])


@acts()
def propose(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    asking.propose(draft, character, one_field(LineField(), request.POST, "skill"))


@acts()
def drop_proposal(request: HttpRequest, draft: Draft, character_id: str) -> None:
    asking.drop_proposal(draft, played_character(draft.viewer, character_id))


@acts(gm=True)
def call_for(request: HttpRequest, draft: Draft) -> None:
    task = cleaned(TaskForm, request.POST)
    asking.call_for(draft, chosen_characters(draft.viewer, task["who"]), task["terms"], task["reason"])


@acts(gm=True)
def roll_in_secret(request: HttpRequest, draft: Draft) -> None:
    task = cleaned(TaskForm, request.POST)
    characters = chosen_characters(draft.viewer, task["who"])
    challenges.roll(draft, characters, task["terms"], secret=True, reason=task["reason"])


@acts(gm=True)
def end_session(request: HttpRequest, draft: Draft) -> None:
    given = cleaned(RefillForm, request.POST)
    sessions.end_session(draft, given["number"], given["refill"])
