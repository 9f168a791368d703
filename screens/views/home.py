"""A person's campaigns, and starting one."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from campaigns import games, seats
from campaigns.access import signed_in
from campaigns.forms import LineField, cleaned
from campaigns.views.errors import form_page


def _game_choices() -> list[tuple[str, str]]:
    return [(code, str(game.title)) for code, game in games.installed().items()]


class CampaignForm(forms.Form):
    name = LineField()
    game = forms.ChoiceField(choices=_game_choices)


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    holdings = user.holdings.select_related("campaign", "seat").order_by(
        "campaign__archived", "-campaign__created"
    )

    def submit() -> HttpResponse:
        if not user.may_run_games:
            raise Http404
        return redirect(
            "panel", seats.start_campaign(user, **cleaned(CampaignForm, request.POST)).campaign_id
        )

    return form_page(request, "home.html", submit, holdings=holdings, games=_game_choices())
