"""A handout as one reader has it. Everything that a player or the display is sent of one comes from here."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet
from django.template.defaultfilters import linebreaks_filter
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns import markdown
from campaigns.models import Attachment, Campaign, Handout
from campaigns.viewer import Viewer
from rules import blackouts
from sheets.models import Character, Lift, Showing

_OPENS, _CLOSES = "\ue000", "\ue001"
_BARS = markdown.Inline(
    re.compile(blackouts.BAR),
    lambda bar: format_html(
        '<span class="blacked" role="img" aria-label="{}">{}</span>', _("blacked out"), bar[0]
    ),
    in_links=True,
)
_MARKS = (
    markdown.Inline(re.compile(_OPENS), lambda found: mark_safe("<mark>"), in_links=True),
    markdown.Inline(re.compile(_CLOSES), lambda found: mark_safe("</mark>"), in_links=True),
)


@dataclass(frozen=True)
class Reader:
    """With no characters, anyone at the table."""

    characters: frozenset[str] = frozenset()
    seat_id: str | None = None
    tv: bool = False

    @classmethod
    def of(cls, viewer: Viewer) -> "Reader":
        return cls(viewer.owned, viewer.seat_id, tv=viewer.seat is None)

    @classmethod
    def playing(cls, character: Character) -> "Reader":
        return cls(frozenset([character.id]), character.seat_id)

    def is_meant_by(self, disclosure: Showing | Lift) -> bool:
        return disclosure.character_id is None or disclosure.character_id in self.characters

    def gets(self, showing: Showing) -> bool:
        return (
            self.is_meant_by(showing) and showing.on_tv == self.tv and showing.seat_id in (None, self.seat_id)
        )

    def showings(self, campaign: Campaign) -> QuerySet[Showing]:
        """`gets` as a query, newest first."""
        return Showing.objects.filter(
            Q(character=None) | Q(character__in=self.characters),
            Q(seat=None) | Q(seat=self.seat_id),
            campaign=campaign,
            on_tv=self.tv,
        ).order_by("-created", "id")


@dataclass
class Copy:
    handout: Handout
    showings: list[Showing]
    lifts: list[Lift]

    @classmethod
    def of(cls, handout: Handout, reader: Reader) -> "Copy | None":
        """It reads the handout's `showings` and `lifts`, which are best prefetched."""
        showings = sorted(filter(reader.gets, handout.showings.all()), key=lambda each: each.created)
        if not showings:
            return None
        return cls(handout, showings, list(filter(reader.is_meant_by, handout.lifts.all())))

    @property
    def title(self) -> str:
        return str(self.handout)

    @cached_property
    def lifted(self) -> frozenset[str]:
        return frozenset(lift.passage for lift in self.lifts)

    @cached_property
    def text(self) -> str:
        if self.handout.verbatim:
            return self.handout.text
        return blackouts.blacked_out(self.handout.text, self.lifted)

    @property
    def html(self) -> SafeString:
        if self.handout.verbatim:
            return linebreaks_filter(self.text)
        return markdown.render(self.text, [_BARS])

    @cached_property
    def attachments(self) -> list[Attachment]:
        return attachments_of(self.handout)

    @property
    def session(self) -> int:
        return self.showings[0].session

    @property
    def to_everyone(self) -> Showing | None:
        return next((showing for showing in self.showings if showing.to_everyone), None)

    @property
    def own_lifts(self) -> list[Lift]:
        public = {lift.passage for lift in self.lifts if lift.character_id is None}
        return [lift for lift in self.lifts if lift.passage not in public]

    @property
    def disclosures(self) -> list[Showing | Lift]:
        """What made it news to this reader: its first showing, and each passage's first lift since."""
        first = self.showings[0]
        lifts = {
            lift.passage: lift for lift in sorted(self.lifts, key=lambda each: each.created, reverse=True)
        }
        return [first, *(lift for lift in lifts.values() if lift.created > first.created)]


def attachments_of(handout: Handout) -> list[Attachment]:
    return attachments_by_handout([handout.id])[handout.id]


def attachments_by_handout(ids: Sequence[str]) -> dict[str, list[Attachment]]:
    found: dict[str, list[Attachment]] = {each: [] for each in ids}
    for attachment in (
        Attachment.objects.filter(handout__in=ids).select_related("file").defer("file__content")
    ):
        found[attachment.handout_id].append(attachment)
    return found


def copies(reader: Reader, handout_ids: Iterable[str]) -> list[Copy]:
    """Those of them that the reader has, in the order given."""
    ids = list(handout_ids)
    handouts = Handout.objects.prefetch_related("showings", "lifts").in_bulk(ids)
    return [copy for each in ids if each in handouts and (copy := Copy.of(handouts[each], reader))]


def held_ids(campaign: Campaign, reader: Reader) -> list[str]:
    """The handout that was shown last comes first."""
    return list(dict.fromkeys(reader.showings(campaign).values_list("handout_id", flat=True)))


def copies_for(viewer: Viewer, character: Character | None = None) -> list[Copy]:
    """All that a player or the display has, or that one character has."""
    reader = Reader.playing(character) if character else Reader.of(viewer)
    return copies(reader, held_ids(viewer.campaign, reader))


def passages_of(handout: Handout) -> list[blackouts.Passage]:
    return [] if handout.verbatim else blackouts.passages(handout.text)


def original(handout: Handout) -> SafeString:
    """For the GM, with what is blacked out marked."""
    if handout.verbatim:
        return linebreaks_filter(handout.text)
    return markdown.render(blackouts.rewritten(handout.text, _marked), _MARKS)


def _marked(passage: blackouts.Passage) -> str:
    return re.sub(r".+", lambda line: f"{_OPENS}{line[0]}{_CLOSES}", passage.words)
