"""Uploading, removing and fetching portraits."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import acts, reads, viewer_at
from campaigns.files import serving
from campaigns.files.uploads import picture_file, read_picture, with_uploads
from campaigns.forms import NumberField, cleaned
from campaigns.journal.draft import Draft
from campaigns.models import StoredFile
from campaigns.viewer import Viewer
from rules.errors import Refused
from sheets import portraits
from sheets.access import played_character


class CropForm(forms.Form):
    """In percent."""

    zoom = NumberField(100, 100 * portraits.MOST_ZOOM, default=100)
    across = NumberField(0, 100, default=50)
    down = NumberField(0, 100, default=50)


def _read(request: HttpRequest) -> StoredFile:
    assert request.resolver_match
    path = request.resolver_match.kwargs
    played_character(viewer_at(request, path["campaign_id"]), path["character_id"])
    crop = {name: percent / 100 for name, percent in cleaned(CropForm, request.POST).items()}
    if not (chosen := request.FILES.getlist("picture")):
        raise Refused(_("Choose a picture first."), "picture")
    return picture_file(portraits.cropped(read_picture(chosen[0]), **crop))


@with_uploads(_read)
@acts()
def upload(request: HttpRequest, draft: Draft, character_id: str, uploaded: StoredFile) -> None:
    portraits.change(draft, played_character(draft.viewer, character_id), uploaded)


@acts()
def remove(request: HttpRequest, draft: Draft, character_id: str) -> None:
    portraits.change(draft, played_character(draft.viewer, character_id), None)


def send(request: HttpRequest, viewer: Viewer, file_id: str) -> HttpResponse:
    if not any(
        portraits.may_see(viewer, each) for each in viewer.campaign.characters.filter(portrait=file_id)
    ):
        raise Http404
    return serving.send(request, file_id, lasting=True)


fetch = reads()(send)
