"""Attacks, their answers, and where each fighter stands."""

from django import forms
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.access import acts
from campaigns.forms import LineField, NumberField, cleaned, flag, one_field
from campaigns.journal.draft import Draft
from games.percentile.combat import attacks, exchanges, scene
from games.percentile.combat.turns import then_let_go_if_unable
from games.percentile.skills.forms import MODIFIER
from rolls.turns.marker import Shown
from rules.errors import Refused
from rules.percentile import fights
from rules.percentile.stats import HIGHEST
from sheets import characters
from sheets.access import in_play, played_character
from sheets.models import Character

_STATE_FIELDS: dict[str, forms.Field] = {
    "cover": NumberField(0, HIGHEST, default=0),
    **{name: flag() for name in scene.STATES},
}


def _one_of(*numbers: int) -> forms.Field:
    return forms.ChoiceField(choices=[(number, number) for number in numbers], required=False)


class AttackForm(forms.Form):
    modifier = MODIFIER
    extra = MODIFIER  # typed beside the targets, on top of the sheet's own buttons
    burst = flag()
    shots = _one_of(*fights.RADIUS)
    called = _one_of(*fights.CALLED_SHOTS)
    past = forms.ChoiceField(choices=[(each, each) for each in ("armor", "cover", "both")], required=False)
    kill = flag()
    secret = flag()
    surprise = flag()
    may_defend = flag()


def _options(request: HttpRequest, draft: Draft, burst: bool) -> attacks.Options:
    given = cleaned(AttackForm, request.POST)
    if (given["surprise"] or given["may_defend"]) and not draft.viewer.is_gm:
        raise Refused(_("That is for the Administrator to say."))
    given["modifier"] += given.pop("extra")
    given["shots"], given["called"] = int(given["shots"] or 0), int(given["called"] or 0)
    given["past"] = given["past"] or "armor"
    if given.pop("burst") or burst:
        given["shots"] = given["shots"] or fights.BURST
    return attacks.Options(**given)


def _target(request: HttpRequest, draft: Draft) -> Character | None:
    """A player can choose among those whom they see in a fight, and gets one answer for any other."""
    if not (asked := one_field(LineField(required=False), request.POST, "target")):
        return None
    shown = Shown.of(draft.campaign)
    may_choose = draft.viewer.is_gm or (shown and asked in shown.members)
    target = draft.campaign.characters.filter(id=asked, retired=False).select_related("operative").first()
    if target is None or not may_choose:
        raise Refused(_("That target is no longer there. Choose again."))
    return target


@acts()
def attack(request: HttpRequest, draft: Draft, character_id: str, weapon_id: str = "") -> None:
    """A form names its `weapon`: an id, an id and ":burst", "pin" or "disarm"."""
    character = in_play(played_character(draft.viewer, character_id))
    chosen, _colon, burst = (weapon_id or one_field(LineField(), request.POST, "weapon")).partition(":")
    target, options = _target(request, draft), _options(request, draft, bool(burst))
    if target == character:
        raise Refused(_("Choose somebody else as the target."))
    if chosen in ("pin", "disarm"):
        attacks.grapple(draft, character, "pin" if chosen == "pin" else "disarm", target, options)
    else:
        attacks.attack(draft, character, get_object_or_404(character.weapons, id=chosen), target, options)


@acts()
def answer(request: HttpRequest, draft: Draft, character_id: str, waiting_id: str) -> None:
    waiting = exchanges.waiting_attack(draft, played_character(draft.viewer, character_id), waiting_id)
    exchanges.answer(draft, waiting, one_field(LineField(required=False), request.POST, "choice"))


@acts(gm=True)
def pick_target(request: HttpRequest, draft: Draft, character_id: str, waiting_id: str) -> None:
    waiting = exchanges.waiting_attack(draft, played_character(draft.viewer, character_id), waiting_id)
    exchanges.pick(draft, waiting, _target(request, draft))


@acts()
def aim(request: HttpRequest, draft: Draft, character_id: str) -> None:
    attacks.aim(draft, in_play(played_character(draft.viewer, character_id)))


@acts()
def pick_up(request: HttpRequest, draft: Draft, character_id: str, weapon_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    attacks.pick_up(draft, character, get_object_or_404(character.weapons, id=weapon_id))


@acts()
def escape(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    attacks.escape(draft, character, one_field(MODIFIER, request.POST, "modifier"))


@acts()
def shake_off_stun(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = in_play(played_character(draft.viewer, character_id))
    attacks.shake_off_stun(draft, character, one_field(MODIFIER, request.POST, "modifier"))


@acts(gm=True)
def set_state(request: HttpRequest, draft: Draft, character_id: str, state: str) -> None:
    character = played_character(draft.viewer, character_id)
    if state not in _STATE_FIELDS:
        raise Http404
    characters.edit(
        draft, character, character.operative, **{state: one_field(_STATE_FIELDS[state], request.POST)}
    )
    then_let_go_if_unable(draft, character)
