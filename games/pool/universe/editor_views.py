"""Opening, saving, exporting and importing the Universe."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify

from campaigns.access import acts, fragment, reads
from campaigns.forms import NumberField, cleaned, one_field
from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from games.pool.challenges.asking import revise_in_play
from games.pool.universe import table_form
from games.pool.universe.editor import Editor
from games.pool.universe.facts import Numbers, Revised
from games.pool.universe.revisions import Revision, universe_of
from rules.dice import MOST_DICE
from rules.pool import editing, files
from rules.pool.universe import MOST_SKILLS
from screens.transfer.downloads import download


class SettingsForm(forms.Form):
    name = table_form.NAME
    allround_dice = NumberField(1, MOST_DICE)
    competence_dice = NumberField(0, MOST_DICE)
    competences = NumberField(0, MOST_SKILLS)


class ResourceForm(forms.Form):
    name = table_form.NAME
    maximum = table_form.AMOUNT


@reads(gm=True)
def editor(request: HttpRequest, viewer: Viewer, part: str = "") -> HttpResponse:
    return Editor(viewer, request=request).show(part)


@reads(gm=True)
def preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return fragment("pool/universe/preview.html", preview=Editor(viewer, request=request).preview_typed())


@acts(gm=True)
def save_settings(request: HttpRequest, draft: Draft) -> None:
    old = universe_of(draft.campaign)
    new = editing.with_settings(old, **cleaned(SettingsForm, request.POST))
    numbers = Numbers(**new.model_dump(include=set(Numbers.model_fields)))
    revise_in_play(draft, Revision(old, new), Revised(part="settings", name=new.name, numbers=numbers))


@acts(gm=True)
def save_resource(request: HttpRequest, draft: Draft) -> None:
    old, was = universe_of(draft.campaign), request.POST.get("was", "")
    resource = None if "remove" in request.POST else cleaned(ResourceForm, request.POST)
    name = resource["name"] if resource else ""
    revision = Revision(old, editing.with_resource(old, was, resource), renamed_resources={was: name})
    revise_in_play(draft, revision, Revised(part="resource", was=was, name=name))


@acts(gm=True)
def save_skill(request: HttpRequest, draft: Draft) -> None:
    old, was = universe_of(draft.campaign), request.POST.get("was", "")
    name = "" if "remove" in request.POST else one_field(table_form.NAME, request.POST, "name")
    new = table_form.edited(old, request.POST, name) if name else editing.with_skill(old, was, None)
    revise_in_play(
        draft, Revision(old, new, renamed_skills={was: name}), Revised(part="skill", was=was, name=name)
    )


@acts(gm=True)
def save_simple_table(request: HttpRequest, draft: Draft) -> None:
    old = universe_of(draft.campaign)
    revise_in_play(
        draft, Revision(old, table_form.edited(old, request.POST, "")), Revised(part="simple-table")
    )


@reads(gm=True)
def export(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    universe = universe_of(viewer.campaign)
    name = slugify(universe.name, allow_unicode=True) or "my"
    return download(files.write(universe).encode(), name, ".universe.json", "application/json; charset=utf-8")
