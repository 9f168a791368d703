"""Downloads and printed pages. Each holds only what the viewer may see."""

import json
from functools import partial

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _

from campaigns.access import reads
from campaigns.bulk import batches
from campaigns.forms import LineField, one_field
from campaigns.viewer import Viewer
from rules.errors import Refused
from screens.transfer.campaign_file.writing import write_campaign
from screens.transfer.downloads import download, long_download
from screens.transfer.journal_csv import write_journal
from screens.transfer.paper import blank_paper, papers
from sheets import carried_portraits
from sheets.access import by_name, party, playable, played_character
from sheets.exporting import character_files, character_files_in_turn
from sheets.files.schema import CharactersFile
from sheets.models import Character

# Past this a file is for programs, and indenting would push a large one over the limit for imports.
_MOST_INDENTED = 100


def _characters_json(viewer: Viewer, characters: QuerySet[Character]) -> bytes:
    with batches.snapshot():
        if characters.count() > _MOST_INDENTED:
            # One by one: written all at once, they would stop every other thread for a second.
            each = (file.model_dump_json() for file in character_files_in_turn(viewer, characters))
            return (
                CharactersFile(characters=[]).model_dump_json().replace("[]", f"[{','.join(each)}]").encode()
            )
        files = character_files(viewer, characters)
        carried_portraits.pack(files, characters)
    if not files:
        raise Refused(_("There are no characters to export yet."))
    return CharactersFile(characters=files).model_dump_json(indent=2).encode()


@reads()
def choices(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Reached from a sheet, it offers that character first."""
    asked = one_field(LineField(required=False), request.GET, "character")
    context = {
        "viewer": viewer,
        "campaign": viewer.campaign,
        "character": played_character(viewer, asked) if asked else None,
        "characters": playable(viewer).count(),
        "in_play": party(viewer).count(),
        "exportable": by_name(playable(viewer)),
    }
    return render(request, "transfer/export.html", context)


@reads()
def character(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    name = played_character(viewer, character_id).name
    return download(_characters_json(viewer, playable(viewer).filter(id=character_id)), name, ".json")


@reads()
def characters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return download(_characters_json(viewer, playable(viewer)), viewer.campaign.name, " characters.json")


@reads()
def foreign(request: HttpRequest, viewer: Viewer, program: str) -> HttpResponse:
    export = viewer.campaign.played.characters.exports.get(program)
    if export is None:
        raise Http404
    chosen = played_character(viewer, request.GET.get("character", ""))
    [file] = character_files(viewer, playable(viewer).filter(id=chosen.id))
    content = json.dumps(export.write(file), ensure_ascii=False, indent=2).encode()
    return download(content, chosen.name, f" ({program}).json")


@reads()  # type: ignore[arg-type]  # it may be streamed
def journal(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    write = partial(write_journal, viewer)
    return long_download(write, viewer.campaign.name, " journal.csv", "text/csv; charset=utf-8")


@reads(gm=True)  # type: ignore[arg-type]  # it may be streamed
def campaign(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    return long_download(partial(write_campaign, viewer.campaign), viewer.campaign.name, " campaign.json")


def _print(request: HttpRequest, viewer: Viewer, title: str, sheets: list) -> HttpResponse:
    context = {"viewer": viewer, "campaign": viewer.campaign, "title": title, "sheets": sheets}
    return render(request, "transfer/print.html", context)


@reads()
def print_character(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    name = played_character(viewer, character_id).name
    return _print(request, viewer, name, papers(viewer, playable(viewer).filter(id=character_id)))


@reads()
def print_party(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _print(request, viewer, viewer.campaign.name, papers(viewer, party(viewer)))


@reads()
def print_blank(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _print(request, viewer, _("Blank sheet"), [blank_paper(viewer.campaign)])
