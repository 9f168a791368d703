"""A screen is a live page made of parts. A part is read again whenever a topic that it watches goes stale.

Templates get all their data from the screen's properties, which hold only what its viewer may see.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from campaigns.access import View, fragments
from campaigns.forms import LineField, one_field
from campaigns.journal.feed import Page, latest_result, page, takes_result_card
from campaigns.journal.item import Item
from campaigns.models import Row
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from sheets.models.skill import KEY_LENGTH

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words


@dataclass(frozen=True)
class Part:
    template: str
    watch: str = ""  # topics; "{id}" stands for the screen's character
    dialog: "Words" = ""  # the title, if it opens over the page
    gm_only: bool = False
    # What its template needs beyond the screen, so that a feature keeps its parts in its own folder.
    context: Callable[[Any], dict[str, Any]] = lambda screen: {}
    # For a part that is always in view: a change to one of these rows brings it along, and saves a request.
    sent_on: Sequence[type[Row]] = ()
    # For a part that is mostly empty: topics that can change what it shows, but cannot make it show.
    while_shown: str = ""


class Screen:
    name: ClassVar[str]
    template: ClassVar[str]
    parts: ClassVar[dict[str, Part]]
    before_any_roll = gettext_lazy("Rolls show here.")

    def __init__(self, viewer: Viewer, subject_id: str = "", request: HttpRequest | None = None) -> None:
        self.viewer, self.subject_id, self.request = viewer, subject_id, request
        self.campaign = viewer.campaign

    @property
    def page(self) -> str:
        """What the stream and each action are told, so that they can answer for this screen."""
        return f"{self.name}:{self.subject_id}"

    @cached_property
    def path(self) -> str:
        return path_to(self.name, self.campaign.id, *filter(None, [self.subject_id]))

    @property
    def stream_path(self) -> str:
        return path_to("stream", self.campaign.id)

    @cached_property
    def query(self) -> QueryDict:
        return self.request.GET if self.request else QueryDict()

    def asked(self, name: str) -> str:
        return one_field(LineField(KEY_LENGTH, required=False), self.query, name)

    @cached_property
    def feed(self) -> Page:
        return page(self.viewer)

    @cached_property
    def result(self) -> Item | None:
        return latest_result(self.viewer, self.subject_id)

    def pushed(self, item: Item) -> Iterator[str]:
        """What must appear together with an entry, without waiting for a second request."""
        if takes_result_card(item.entry, self.viewer):
            self.result = item
            yield self.part("result")

    def _context(self) -> dict[str, Any]:
        return {"screen": self, "viewer": self.viewer, "campaign": self.campaign}

    def piece(self, template: str, **context: Any) -> str:
        """One element of a part, to take the place of the one with its id."""
        return render_to_string(template, self._context() | context)

    def respond(self, template: str = "") -> HttpResponse:
        assert self.request
        return render(
            self.request, template or self.template, self._context() | {"cursor": self.viewer.cursor()}
        )

    def show(self, parts: str) -> HttpResponse:
        """The whole page or the parts that the path names, which then share whatever they look up."""
        if not parts:
            return self.respond()
        query = self.query.urlencode()
        return fragments("".join(self.part(name, query=query) for name in dict.fromkeys(parts.split(","))))

    def part(self, name: str, later: bool = False, query: str = "") -> SafeString:
        """With `later` it is an empty place, filled when it first comes into view."""
        part = self.parts.get(name)
        if part is None or (part.gm_only and not self.viewer.is_gm):
            raise Http404
        marks = format_html(
            'id="{}" data-src="{}" data-watch="{}"',
            name,
            f"{self.path}part/{name}{'?' if query else ''}{query}",
            part.watch.format(id=self.subject_id),
        )
        if part.while_shown:
            marks += format_html(' data-while-shown="{}"', part.while_shown.format(id=self.subject_id))
        if later:
            return format_html("<div {} data-later></div>", marks)
        context = self._context() | part.context(self)
        content = render_to_string(part.template, context)
        if part.dialog:
            title = part.dialog.format(**context)
            return render_to_string("dialog.html", {"marks": marks, "title": title, "content": content})
        return format_html("<div {}>{}</div>", marks, content)


def screen_paths(route: str, view: View, name: str) -> list[URLPattern]:
    """A screen's page, and its parts beneath it."""
    return [path(route, view, name=name), path(f"{route}part/<str:part>", view, name=f"{name}-part")]
