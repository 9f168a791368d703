"""The GM's settings for a campaign."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns import lifecycle
from campaigns.access import acts, fragments, viewer_at
from campaigns.forms import LineField, flag, one_field
from campaigns.journal.draft import Draft


@acts(gm=True)
def change_setting(request: HttpRequest, draft: Draft, name: str) -> None:
    fields = {"name": LineField(), **draft.campaign.played.settings}
    if name not in fields:
        raise Http404
    lifecycle.change_settings(draft, **{name: one_field(fields[name], request.POST)})


@acts(gm=True, when_archived=True)
def archive(request: HttpRequest, draft: Draft) -> None:
    lifecycle.change_settings(draft, archived=one_field(flag(), request.POST))


@acts(gm=True, when_archived=True)
def set_display_link(request: HttpRequest, draft: Draft) -> None:
    lifecycle.set_display_link(draft, one_field(flag(), request.POST, "wanted"))


@require_POST
def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    lifecycle.delete(viewer_at(request, campaign_id, gm=True).campaign, request.POST.get("name", ""))
    response = fragments("")
    response["HX-Redirect"] = reverse("home")
    return response
