"""Bringing in characters, and whole campaigns. These are ordinary forms, since they carry files."""

import hashlib

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import signed_in, viewer_at
from campaigns.forms import LineField, one_field
from campaigns.games import character_formats
from campaigns.models import new_id
from campaigns.models.journal import KEY_LENGTH
from campaigns.viewer import Viewer
from campaigns.views.errors import form_page
from rules.errors import Refused
from screens.transfer import preview
from screens.transfer.campaign_file.importing import import_campaign, percent_imported
from screens.transfer.staging import import_characters
from sheets.files.reading import MOST_BYTES, MOST_MEGABYTES, read
from sheets.files.result import Reading
from sheets.fitting import fit

_AS_NPCS = {"npcs": True, "players": False}  # with neither, the file decides


def _form_key(request: HttpRequest) -> str:
    """The same however often one form is sent."""
    return one_field(LineField(KEY_LENGTH, required=False), request.POST, "key") or new_id()


def _refuse_if_archived(viewer: Viewer) -> None:
    if viewer.campaign.archived:
        raise Refused(_("This campaign is archived, so nothing can be imported into it."))


def _file_or_text(request: HttpRequest) -> bytes:
    upload, text = request.FILES.get("file"), request.POST.get("text", "")
    if upload and text.strip():
        raise Refused(_("There is both a file and pasted text. Import one, then the other."))
    if not upload and not text.strip():
        raise Refused(_("Choose a file, or paste some text."))
    return upload.read(MOST_BYTES + 1) if upload else text.encode()


def _read(request: HttpRequest, viewer: Viewer) -> Reading:
    _refuse_if_archived(viewer)
    as_npcs = _AS_NPCS.get(request.POST.get("role", ""))
    return fit(viewer, read(_file_or_text(request), character_formats()), as_npcs)


def _fingerprint(request: HttpRequest) -> str:
    """Of what was typed and chosen, to tell whether it was changed after its preview."""
    typed = [request.POST.get("role", ""), *request.POST.get("text", "").strip().splitlines()]
    return hashlib.sha256("\n".join(typed).encode()).hexdigest()


def _context(viewer: Viewer) -> dict[str, object]:
    return {"viewer": viewer, "campaign": viewer.campaign, "megabytes": MOST_MEGABYTES}


@never_cache
def characters(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = viewer_at(request, campaign_id)

    def submit() -> HttpResponse:
        reading = _read(request, viewer)
        shown = {"reading": reading, "cards": preview.cards(viewer, reading), "typed": request.POST}
        form = {"sealed": preview.seal(viewer, reading), "key": new_id(), "previewed": _fingerprint(request)}
        return render(request, "transfer/preview.html", _context(viewer) | shown | form)

    return form_page(request, "transfer/import.html", submit, **_context(viewer))


@require_POST
def confirm(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = viewer_at(request, campaign_id)
    return form_page(request, "transfer/import.html", lambda: _add(request, viewer), **_context(viewer))


def _add(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Imports what was previewed or, if the text was corrected on the preview, the correction."""
    campaign_id = viewer.campaign.id
    sealed = request.POST.get("sealed", "")
    if request.FILES or request.POST.get("previewed") not in (None, _fingerprint(request)):
        sealed = preview.seal(viewer, _read(request, viewer))
    files = preview.unseal(viewer, sealed)

    def authorise(lock: bool) -> Viewer:
        importer = viewer_at(request, campaign_id, lock=lock)
        _refuse_if_archived(importer)
        if not importer.is_gm and any(file.npc for file in files):
            raise Http404
        return importer

    added = list(import_characters(authorise, files, _form_key(request)).names)
    if len(added) == 1:
        return redirect("sheet", campaign_id, added[0])
    return redirect("panel" if viewer.is_gm else "lobby", campaign_id)


@never_cache
def campaign(request: HttpRequest) -> HttpResponse:
    if not signed_in(request).may_run_games:
        raise Http404

    def submit() -> HttpResponse:
        if not (upload := request.FILES.get("file")):
            raise Refused(_("Choose a campaign file."))
        return redirect("panel", import_campaign(signed_in(request), upload, _form_key(request)))

    return form_page(request, "transfer/import_campaign.html", submit, key=new_id())


@require_safe
@never_cache
def campaign_progress(request: HttpRequest) -> HttpResponse:
    if not signed_in(request).may_run_games:
        raise Http404
    key = one_field(LineField(KEY_LENGTH, required=False), request.GET, "key")
    return JsonResponse({"percent": percent_imported(signed_in(request), key)})
