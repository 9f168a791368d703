from django import forms
from django.http import HttpRequest

from campaigns.access import acts
from campaigns.forms import LineField, ListField, NumberField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from games.pool.challenges import asking, challenges, secret_effects, sessions
from games.pool.characters.characters import played_pool_character
from rolls.models import WaitingChallenge
from rules.dice import MOST_DICE
from rules.errors import Refused
from rules.pool.challenge import MOST_NEEDED
from rules.text import whole_number
from sheets.access import chosen_characters, in_play
from sheets.models import Character

NEEDS = NumberField(1, MOST_NEEDED)
HELP_DICE = NumberField(0, MOST_DICE - 1, default=0)


class TermsForm(forms.Form):
    skill = LineField()
    needs = NEEDS
    help_dice = HELP_DICE


def _terms(request: HttpRequest) -> challenges.Terms:
    if not request.POST.get("needs", "").strip():
        raise Refused("Say how many Successes it needs.", "needs")
    return challenges.Terms(
        **cleaned(TermsForm, request.POST), competence=asking.uses_competence(request.POST)
    )


def _reason(request: HttpRequest) -> str:
    return one_field(LineField(200, required=False), request.POST, "reason")


def _ticked(request: HttpRequest, draft: Draft) -> list[Character]:
    who = one_field(ListField("Tick at least one character."), request.POST, "who")
    return chosen_characters(draft.viewer, who)


def _waiting(draft: Draft, character_id: str, challenge_id: str) -> WaitingChallenge:
    character = played_pool_character(draft.viewer, character_id)
    for row in challenges.waiting(draft.viewer).filter(character=character, id=challenge_id):
        return row
    raise Refused("That choice has already been made.")


def _positions(texts: list[str]) -> list[int]:
    return [whole_number(text, 0, 999) for text in texts]


@acts()
def roll(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_pool_character(draft.viewer, character_id))
    challenges.roll(draft, [character], _terms(request), one_field(flag(), request.POST, "secret"))


@acts()
def upgrade(request: HttpRequest, draft: Draft, character_id: str, challenge_id: str) -> None:
    row = _waiting(draft, character_id, challenge_id)
    challenges.upgrade(draft, row, _positions(request.POST.get("positions", "").split()))


@acts()
def finish(request: HttpRequest, draft: Draft, character_id: str, challenge_id: str) -> None:
    row, chosen = _waiting(draft, character_id, challenge_id), _positions(request.POST.getlist("chosen"))
    if row.secret:
        secret_effects.settle(draft, row, chosen, one_field(flag(), request.POST, "drop"))
    else:
        challenges.finish(draft, row, chosen)


@acts()
def propose(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_pool_character(draft.viewer, character_id))
    asking.propose(draft, character, one_field(LineField(), request.POST, "skill"))


@acts()
def drop_proposal(request: HttpRequest, draft: Draft, character_id: str) -> None:
    asking.drop_proposal(draft, played_pool_character(draft.viewer, character_id))


@acts(gm=True)
def call_for(request: HttpRequest, draft: Draft) -> None:
    asking.call_for(draft, _ticked(request, draft), _terms(request), _reason(request))


@acts(gm=True)
def roll_in_secret(request: HttpRequest, draft: Draft) -> None:
    challenges.roll(draft, _ticked(request, draft), _terms(request), secret=True, reason=_reason(request))


@acts(gm=True)
def end_session(request: HttpRequest, draft: Draft) -> None:
    number = one_field(NumberField(1, 999_999), request.POST, "number")
    sessions.end_session(draft, number, request.POST.getlist("refill"))
