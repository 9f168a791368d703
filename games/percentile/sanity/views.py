"""SAN tests, and taking the loss."""

from django import forms
from django.http import HttpRequest

from campaigns.access import acts
from campaigns.forms import LineField, ListField, cleaned, one_field
from campaigns.journal.draft import Draft
from games.percentile.sanity import shocks
from games.percentile.skills.forms import MODIFIER
from rules.errors import Refused
from rules.percentile.san_loss import Loss, Source
from sheets.access import chosen_characters, in_play, played_character


class ShockForm(forms.Form):
    loss = LineField()
    source = forms.TypedChoiceField(choices=[(each.value, each.value) for each in Source], coerce=Source)
    reason = LineField(200, required=False)
    modifier = MODIFIER


def _shock(request: HttpRequest) -> shocks.Shock:
    """A preset's button sends "SOURCE LOSS" in place of the typed ones."""
    data = request.POST.copy()
    if preset := data.get("preset"):
        data["source"], _, data["loss"] = preset.partition(" ")
    given = cleaned(ShockForm, data)
    try:
        given["loss"] = Loss.parse(given["loss"])
    except Refused as refusal:
        raise Refused(str(refusal), "loss") from None
    return shocks.Shock(**given)


@acts()
def test_sanity(request: HttpRequest, draft: Draft, character_id: str) -> None:
    shocks.test(draft, in_play(played_character(draft.viewer, character_id)), _shock(request))


@acts(gm=True)
def call_for_sanity(request: HttpRequest, draft: Draft) -> None:
    who = one_field(ListField("Tick at least one Operative."), request.POST, "who")
    shocks.call_for(draft, chosen_characters(draft.viewer, who), _shock(request))


@acts()
def take_loss(request: HttpRequest, draft: Draft, character_id: str) -> None:
    bond_id = one_field(LineField(required=False), request.POST, "bond")
    shocks.resolve(draft, played_character(draft.viewer, character_id), bond_id)
