"""What becomes a button in the Administrator's notes: "Search −20", "Forensics 40", "SAN 1/1D6"."""

import re
from collections.abc import Iterator
from functools import cache, cached_property, partial

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.markdown import Inline
from campaigns.paths import path_to
from games.percentile.foes.encounters import prepared_encounters
from games.percentile.panel import OperativePanel
from rules.errors import Refused
from rules.percentile.matching import find_skill, find_stat
from rules.percentile.san_loss import Loss, Source
from rules.percentile.skills import split_name
from rules.text import name_key, plain
from screens.notebook import cues
from screens.notebook.papers import Paper

_TERM = r"(?:\d{0,2}D\d{1,3}|\d{1,3})"
_SIDE = rf"{_TERM}(?:[-+−]{_TERM})?"
_LOSS = rf"{_SIDE} ?/ ?{_SIDE}"
# Up to four words, which may end in a skill's name, and then what makes a task of it.
_WORD = r"(?!(?:roll|test|at)\b)[^\W\d_][\w’'-]{0,30}"
_ROLL = r"(?: ?[x×] ?5| roll| test)"
_MODIFIER = r"(?P<bracket>\()?(?P<modifier>[-+−–]\d\d?)(?!\w)%?(?(bracket)\))"
_NEEDS = r"(?P<needs>[1-9]\d?)(?![\w/]|[.,:]\d)%?"
_TASK = re.compile(
    rf"\b(?P<words>(?:{_WORD} ){{0,3}}{_WORD}(?: \([^()\d]{{1,60}}\))?)"
    rf"(?:{_ROLL}?(?: at)? {_MODIFIER}|{_ROLL}\b| {_NEEDS})"
)


def _shocks() -> re.Pattern[str]:
    """In English, and with the reader's own abbreviation."""
    san = f"(?:SAN|{re.escape(_('SAN'))})"
    return re.compile(
        rf"\b(?:{san}(?: loss| test| roll)?(?: ?:)? (?P<after>{_LOSS})|(?P<before>{_LOSS}) {san})\b"
        rf"(?:(?: from(?: the)? |, | (?P<bracket>\()| )(?P<source>{'|'.join(Source)})\b(?(bracket)\)))?",
        re.IGNORECASE,
    )


def cues_for(panel: OperativePanel) -> list[Inline]:
    return [Inline(_shocks(), partial(_shock, panel)), Inline(_TASK, _Tasks(panel).button)]


def _shock(panel: OperativePanel, found: re.Match[str]) -> SafeString | None:
    try:
        loss = Loss.parse(found["after"] or found["before"])
    except Refused:
        return None
    return cues.opens(found[0], panel, "san", loss=loss, source=(found["source"] or "").lower())


class _Tasks:
    """A skill's name alone stays text, since most of them are everyday words too."""

    def __init__(self, panel: OperativePanel) -> None:
        self._panel = panel
        self._is_task = cache(self._look_up)

    def button(self, found: re.Match[str]) -> SafeString | None:
        words = found["words"]
        for start in re.finditer(r"(?:^|(?<= ))\w", words):
            name = words[start.start() :]
            # In "they drive 40 miles" there is no task.
            if (name[0].isupper() or not found["needs"]) and self._is_task(name):
                button = cues.sets_task(
                    found[0][start.start() :],
                    self._panel,
                    find=f"{name} {found['needs'] or ''}".strip(),
                    modifier=plain(found["modifier"] or ""),
                )
                return format_html("{}{}", words[: start.start()], button)
        return None

    @cached_property
    def _names(self) -> set[str]:
        """Of all that the panel lists, and of the types that somebody has: "Biology"."""
        rows = self._panel.who_has.rows
        names = {
            name_key(name)
            for row in rows
            for name in (row.name, row.label, split_name(row.label)[1], split_name(row.name)[1])
        }
        return names - {"san", name_key(_("SAN"))}  # "SAN 50" is somebody's score

    def _look_up(self, name: str) -> bool:
        """A long note asks thousands of times, so the whole matcher waits until a button is tapped."""
        listed = name_key(split_name(name)[0]) in self._names
        return listed or bool(find_stat(name)) or find_skill(name)[0] is not None


def encounters(panel: OperativePanel) -> Iterator[Paper]:
    for encounter in prepared_encounters(panel.campaign):
        question = _("Start %(name)s?") % {"name": encounter.name}
        start = partial(
            cues.posts, path=path_to("start-encounter", panel.campaign.id, encounter.id), question=question
        )
        foes = ", ".join(foe.character.name for foe in encounter.foes.all())
        if foes:
            yield Paper(_("Encounter"), encounter.name, foes, start, encounter.operation_id)
