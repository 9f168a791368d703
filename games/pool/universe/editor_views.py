"""Opening, saving, exporting and importing the Universe."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache

from campaigns.access import acts, fragment, reads, viewer_at
from campaigns.forms import NumberField, cleaned, one_field
from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from campaigns.views.errors import form_page
from games.pool.challenges.asking import revise_in_play
from games.pool.universe import table_form
from games.pool.universe.editor import Editor, Review
from games.pool.universe.revisions import Revision, universe_of
from rules.dice import MOST_DICE
from rules.errors import Refused
from rules.pool import editing, files
from rules.pool.universe import MOST_SKILLS, SIMPLE_TITLE, Universe


class SettingsForm(forms.Form):
    name = table_form.NAME
    allround_dice = NumberField(1, MOST_DICE)
    competence_dice = NumberField(0, MOST_DICE)
    competences = NumberField(0, MOST_SKILLS)


class ResourceForm(forms.Form):
    name = table_form.NAME
    maximum = table_form.AMOUNT


def _universe(viewer: Viewer) -> Universe:
    return universe_of(viewer.campaign)


def _editor(request: HttpRequest, viewer: Viewer) -> Editor:
    return Editor(viewer, request=request)


def _what(noun: str, was: str, name: str) -> str:
    if not was or not name:
        return f"{noun} {'removed' if was else 'added'}: {was or name}"
    return f"{noun} changed: {name}" if was == name else f"{noun} renamed: {was} → {name}"


@reads(gm=True)
def editor(request: HttpRequest, viewer: Viewer, part: str = "") -> HttpResponse:
    return _editor(request, viewer).show(part)


@reads(gm=True)
def preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return fragment("pool/universe/table.html#typed", preview=_editor(request, viewer).preview_typed())


@acts(gm=True)
def save_settings(request: HttpRequest, draft: Draft) -> None:
    old = _universe(draft.viewer)
    new = editing.with_settings(old, **cleaned(SettingsForm, request.POST))
    what = f"{new.name}: {new.allround_dice} Allround + {new.competence_dice} Competence Dice"
    revise_in_play(draft, Revision(old, new), f"{what}, competent in {new.competences}")


@acts(gm=True)
def save_resource(request: HttpRequest, draft: Draft) -> None:
    old, was = _universe(draft.viewer), request.POST.get("was", "")
    resource = None if "remove" in request.POST else cleaned(ResourceForm, request.POST)
    name = resource["name"] if resource else ""
    revision = Revision(old, editing.with_resource(old, was, resource), renamed_resources={was: name})
    revise_in_play(draft, revision, _what("Resource", was, name))


@acts(gm=True)
def save_skill(request: HttpRequest, draft: Draft) -> None:
    old, was = _universe(draft.viewer), request.POST.get("was", "")
    name = "" if "remove" in request.POST else one_field(table_form.NAME, request.POST, "name")
    new = table_form.edited(old, request.POST, name) if name else editing.with_skill(old, was, None)
    revise_in_play(draft, Revision(old, new, renamed_skills={was: name}), _what("Skill", was, name))


@acts(gm=True)
def save_simple_table(request: HttpRequest, draft: Draft) -> None:
    old = _universe(draft.viewer)
    revise_in_play(draft, Revision(old, table_form.edited(old, request.POST, "")), f"{SIMPLE_TITLE} changed")


@reads(gm=True)
def export(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    universe = _universe(viewer)
    name = f"{slugify(universe.name, allow_unicode=True) or 'my'}.universe.json"
    response = HttpResponse(files.write(universe), content_type="application/json; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@never_cache
def review_file(request: HttpRequest, campaign_id: str, game: str) -> HttpResponse:
    """Shows what a file would do to the characters. Nothing changes until `replace`."""
    viewer = viewer_at(request, campaign_id, gm=True)
    old = _universe(viewer)

    def submit() -> HttpResponse:
        if "file" not in request.FILES:
            raise Refused("Choose a Universe file.")
        new = files.read(request.FILES["file"].read(files.LARGEST_FILE + 1))  # type: ignore[union-attr]
        return Review(viewer, request, Revision(old, new)).respond()

    return form_page(request, "pool/universe/import.html", submit, viewer=viewer)


@acts(gm=True)
def replace(request: HttpRequest, draft: Draft) -> None:
    old, new = _universe(draft.viewer), files.read(request.POST.get("file", "").encode())
    revise_in_play(draft, Revision(old, new), f"Universe imported: {new.name}")
