"""Importing a Universe: a review of what it does to the characters, with renamed things matched by hand."""

from dataclasses import dataclass, replace

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from campaigns.access import acts, viewer_at
from campaigns.forms import LineField
from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from campaigns.views.errors import form_page
from games.pool.challenges.asking import revise_in_play
from games.pool.screen import PoolScreen
from games.pool.universe.facts import Revised
from games.pool.universe.revisions import Revision, characters_of, universe_of
from rules.errors import Refused
from rules.pool import files
from rules.pool.universe import MOST_SKILLS


class MatchForm(forms.Form):
    """A skill or resource that the file lacks, and what the file calls it, if anything."""

    was = LineField()
    now = LineField(required=False)


MatchFormSet = forms.formset_factory(MatchForm, extra=0, max_num=MOST_SKILLS, absolute_max=MOST_SKILLS)


def _matched(data: QueryDict, prefix: str, gone: list[str], fresh: list[str]) -> dict[str, str]:
    formset, renamed = MatchFormSet(data, prefix=prefix), dict[str, str]()
    for form in formset:
        if not form.is_valid() or not form.cleaned_data.get("now"):
            continue
        was, now = form.cleaned_data["was"], form.cleaned_data["now"]
        if was not in gone or now not in fresh:
            raise Refused(_("The Universe has changed since the file was read. Read it again."))
        if now in renamed.values():
            raise Refused(_("Only one can become %(name)s.") % {"name": now}, form.add_prefix("now"))
        renamed[was] = now
    return renamed


@dataclass
class Matching:
    """The skills, or the resources, that may be in the file under another name."""

    prefix: str
    fresh: list[str]
    # For each that the file lacks, what is lost under each answer; "" stands for removing it.
    losses: dict[str, dict[str, list[str]]]

    @property
    def formset(self) -> "forms.BaseFormSet[MatchForm]":
        return MatchFormSet(initial=[{"was": was} for was in self.losses], prefix=self.prefix)

    @property
    def rows(self) -> list[tuple[MatchForm, str, list[tuple[str, list[str]]]]]:
        asked = zip(self.formset, self.losses.items(), strict=True)
        return [(form, was, list(lost.items())) for form, (was, lost) in asked]


class Review(PoolScreen):
    """An imported file, before it replaces the Universe."""

    name = "universe"
    template = "pool/universe/review.html"

    def __init__(self, viewer: Viewer, request: HttpRequest, revision: Revision) -> None:
        super().__init__(viewer, request=request)
        self.revision, self.new, self.file = revision, revision.new, files.write(revision.new)
        self.characters = list(characters_of(self.campaign))
        self.skills, self.resources = self._skills(), self._resources()

    def _skills(self) -> Matching:
        gone, fresh = self.revision.unmatched_skills
        losses = {was: {"": self.revision.losses(self.characters, [was], [])} for was in gone if fresh}
        return Matching("skills", fresh, losses)

    def _resources(self) -> Matching:
        gone, fresh = self.revision.unmatched_resources

        def lost(was: str, now: str) -> list[str]:
            return replace(self.revision, renamed_resources={was: now}).losses(self.characters, [], [was])

        losses = {was: {now: lost(was, now) for now in ["", *fresh]} for was in gone if fresh}
        return Matching("resources", fresh, losses)

    @property
    def matchings(self) -> list[Matching]:
        return [each for each in (self.resources, self.skills) if each.losses]

    @property
    def losses(self) -> list[str]:
        """Those that no matching can prevent."""
        skills = self.revision.skills.keys() - self.skills.losses.keys()
        resources = self.revision.resources.keys() - self.resources.losses.keys()
        return self.revision.losses(self.characters, skills, resources)


@never_cache
def review_file(request: HttpRequest, campaign_id: str, game: str) -> HttpResponse:
    """Shows what a file would do to the characters. Nothing changes until `replace_universe`."""
    viewer = viewer_at(request, campaign_id, gm=True)
    old = universe_of(viewer.campaign)

    def submit() -> HttpResponse:
        if "file" not in request.FILES:
            raise Refused(_("Choose a Universe file."))
        new = files.read(request.FILES["file"].read(files.LARGEST_FILE + 1))  # type: ignore[union-attr]
        return Review(viewer, request, Revision(old, new)).respond()

    return form_page(request, "pool/universe/import.html", submit, viewer=viewer)


@acts(gm=True)
def replace_universe(request: HttpRequest, draft: Draft) -> None:
    by_name = Revision(universe_of(draft.campaign), files.read(request.POST.get("file", "").encode()))
    skills = _matched(request.POST, "skills", *by_name.unmatched_skills)
    resources = _matched(request.POST, "resources", *by_name.unmatched_resources)
    fact = Revised(part="file", name=by_name.new.name, matched={"skill": skills, "resource": resources})
    revise_in_play(draft, replace(by_name, renamed_skills=skills, renamed_resources=resources), fact)
