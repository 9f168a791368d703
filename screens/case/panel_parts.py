"""Handouts on the GM's panel: who has what, and who would find what."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy

from campaigns.files.uploads import MOST_PDF_MB, MOST_PICTURE_MB, MOST_REQUEST_MB
from campaigns.models import Handout
from rules.blackouts import Passage
from rules.errors import Refused
from rules.text import name_key
from screens.case import clues
from screens.case.copies import Copy, Reader, attachments_of, original, passages_of
from screens.case.reading_parts import CHANGES
from screens.screen import Part
from sheets.models import Character, Showing

if TYPE_CHECKING:
    from screens.panel import Panel

_LISTED = 20
_WATCH = f"{CHANGES} handout operation campaign character operative resource rating stat competence"


@dataclass
class Seeker:
    character: Character
    finds: bool
    expected: bool  # to try, and so ticked


@dataclass
class Search:
    """A clue that somebody has yet to find."""

    label: str
    passage: Passage | None
    seekers: list[Seeker] = field(default_factory=list)
    fault: str = ""


@dataclass
class Blackout:
    passage: Passage
    for_everyone: bool
    readers: set[str]


class _Odds:
    """Who would find each clue, worked out once however many handouts name it."""

    def __init__(self, panel: "Panel") -> None:
        self._panel = panel
        self._known: dict[str, tuple[str, dict[Character, bool]]] = {}

    def of(self, words: str) -> tuple[str, dict[Character, bool]]:
        if words not in self._known:
            clue = clues.understood(self._panel.campaign, words)
            able = filter(clue.can_try, self._panel.party)
            self._known[words] = clue.label, {character: clue.is_found_by(character) for character in able}
        return self._known[words]


@dataclass
class Standing:
    """One handout, and where it has got to."""

    handout: Handout
    panel: "Panel"
    odds: _Odds

    @property
    def party(self) -> list[Character]:
        return self.panel.party

    @cached_property
    def to_everyone(self) -> Showing | None:
        return next((showing for showing in self.handout.showings.all() if showing.to_everyone), None)

    @property
    def on_tv(self) -> bool:
        return any(showing.on_tv for showing in self.handout.showings.all())

    @property
    def is_out(self) -> bool:
        return bool(self.handout.showings.all())

    @cached_property
    def holders(self) -> list[Character]:
        """The fallen and the retired too, whose players can still read it."""
        played = (each for each in self.panel.characters if not each.is_npc)
        return [each for each in played if Copy.of(self.handout, Reader.playing(each))]

    @property
    def players(self) -> list[Character]:
        return [each for each in self.party if each.seat_id or each in self.holders]

    @cached_property
    def blackouts(self) -> list[Blackout]:
        lifts = self.handout.lifts.all()
        found = []
        for passage in passages_of(self.handout):
            readers = {lift.character_id or "" for lift in lifts if lift.passage == passage.key}
            found.append(Blackout(passage, "" in readers, readers))
        return found

    @property
    def searches(self) -> list[Search]:
        found = []
        if self.handout.clue:
            lacking = [each for each in self.party if each not in self.holders]
            found.append(self._search(self.handout.clue, None, lacking))
        for blackout in self.blackouts:
            if blackout.passage.clue and not blackout.for_everyone:
                lacking = [each for each in self.party if each.id not in blackout.readers]
                found.append(self._search(blackout.passage.clue, blackout.passage, lacking))
        return [search for search in found if search.seekers or search.fault]

    def _search(self, words: str, passage: Passage | None, lacking: list[Character]) -> Search:
        try:
            label, finds = self.odds.of(words)
        except Refused as refusal:
            return Search(words, passage, fault=str(refusal))
        near = self.holders if passage and self.holders else self.party
        seekers = [
            Seeker(each, finds[each], expected=each.in_scene and each in near)
            for each in lacking
            if each.seat_id and each in finds
        ]
        return Search(label, passage, seekers)


def _handouts(panel: "Panel") -> QuerySet[Handout]:
    return panel.campaign.handouts.prefetch_related("showings", "lifts").order_by("-created", "id")


def _listing(panel: "Panel", handouts: QuerySet[Handout]) -> dict[str, Any]:
    total, sought = handouts.count(), name_key(panel.asked("find"))
    if sought:  # here, since SQLite ignores the case of no letter beyond ASCII
        titles = handouts.prefetch_related(None).values_list("id", "title")
        handouts = handouts.filter(id__in=[each for each, title in titles if sought in name_key(title)])
    odds = _Odds(panel)
    listed = handouts if panel.asked("all") else handouts[:_LISTED]
    standings = [Standing(handout, panel, odds) for handout in listed]
    return {"standings": standings, "more": handouts.count() - len(standings), "many": total > _LISTED}


def _filed(panel: "Panel") -> dict[str, Any]:
    """Those of the open operation, and private notes, which are filed under none."""
    return _listing(
        panel, _handouts(panel).filter(Q(operation=panel.operation) | Q(title="", operation=None))
    )


def _to_show(panel: "Panel") -> dict[str, Any]:
    """What is on the TV comes first, then what not everyone has."""
    showings = Showing.objects.filter(handout=OuterRef("id"), character=None)
    handouts = _handouts(panel).exclude(title="")
    handouts = handouts.annotate(
        on_tv=Exists(showings.filter(on_tv=True)), known=Exists(showings.filter(on_tv=False))
    )
    return _listing(panel, handouts.order_by("-on_tv", "known", "-created", "id"))


def _one(panel: "Panel") -> dict[str, Any]:
    handout = get_object_or_404(_handouts(panel), id=panel.asked("id"))
    return {
        "handout": handout,
        "standing": Standing(handout, panel, _Odds(panel)),
        "original": original(handout),
        "attachments": attachments_of(handout),
    }


def _form(panel: "Panel") -> dict[str, Any]:
    context = {
        "most_picture_mb": MOST_PICTURE_MB,
        "most_pdf_mb": MOST_PDF_MB,
        "most_request_mb": MOST_REQUEST_MB,
    }
    if not panel.asked("id"):
        return context | {"heading": gettext_lazy("New handout"), "key": "new"}
    handout = get_object_or_404(panel.campaign.handouts, id=panel.asked("id"))
    return context | {
        "heading": str(handout),
        "key": handout.id,
        "handout": handout,
        "attachments": attachments_of(handout),
    }


PARTS = {
    "handouts": Part("case/filed.html", _WATCH, context=_filed),
    "handout-command": Part("case/command.html", "handout"),
    "show-handout": Part(
        "case/filed.html#to-show", _WATCH, dialog=gettext_lazy("Show a handout"), context=_to_show
    ),
    "handout": Part("case/handout.html", _WATCH, dialog="{handout}", context=_one),
    "handout-form": Part("case/handout_form.html", dialog="{heading}", context=_form),
}
