"""The panel's form for a task. It is read again with its own values, so the server gives each verdict."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms import one_field
from campaigns.models.row import NAME_LENGTH
from games.percentile.combat.able import those_able
from games.percentile.skills.chances import TRAINING, training_key
from games.percentile.skills.forms import NEAR, TermsForm, needs_field, task_from
from games.percentile.skills.skill_list import SkillList
from games.percentile.skills.terms import Price, Task, Verdict, is_trained, verdict
from games.percentile.skills.who_has import Cell, Row, WhoHas
from rules.errors import Refused
from rules.percentile.ability import Activity
from rules.percentile.matching import Found, Match
from rules.percentile.names import TRAINING_NAMES
from rules.percentile.skills import family_key, shown_name, typed_name
from rules.text import name_key, tidy, untranslated
from sheets.models import Character

_PRICES = {
    Price.NO_CHANCE: _("No chance at all"),
    Price.LOWER_CHANCE: _("A lower chance"),
    Price.STAT_TEST: _("A stat test"),
    Price.DRAWBACK: _("A drawback in words"),
}
_USUAL_PENALTY = "20"
_USUAL_STAT = "INT"


@dataclass
class Candidate:
    character: Character
    has: int | None
    near_types: list[tuple[Row, Cell]]
    near_type: str
    ticked: bool
    verdict: Verdict | None


class TaskPart:
    """The query has a row's `key`, the text to `find`, a family's key with its `type`, or the whole form.

    Beside a key it may say `who`; otherwise all who are played are ticked.
    """

    prices = _PRICES

    def __init__(self, table: WhoHas, skills: SkillList, query: QueryDict) -> None:
        self._table, self._skills, self._query = table, skills, query

    def _text(self, name: str) -> str:
        return tidy(self._query.get(name, ""))[:NAME_LENGTH]

    def _rows(self, sort: str) -> list[Row]:
        return [row for row in self._table.rows if row.sort == sort]

    def _match(self, text: str) -> Match:
        return self._skills.match(text, {row.key: row.name for row in self._rows("skill")})

    @cached_property
    def sought(self) -> Match:
        return self._match(self._text("find"))

    @cached_property
    def row(self) -> Row | None:
        """Nobody need have it."""
        key, name = self._query.get("key", ""), self._text("name")
        skill_type = self._text("type").strip("() ")
        if row := self._table.by_key.get(key):
            if row.sort == "family" and skill_type:
                return self._row_for(self._match(typed_name(row.name, skill_type)))
            return row
        if key.startswith(TRAINING) and name:
            return self._table.by_key.get(training_key(name)) or Row(training_key(name), name, "training")
        if key and name:
            return Row(key, name, "skill")
        return self._row_for(self.sought)

    def _row_for(self, matched: Match) -> Row | None:
        rows = self._table.by_key
        if matched.found is Found.NOTHING:  # it may be a training, SAN or Luck
            name = untranslated(matched.name, (*TRAINING_NAMES, "SAN", "Luck"))
            return rows.get(training_key(name)) or rows.get(name_key(name).upper())
        return rows.get(matched.key) or Row(matched.key, matched.name, "skill")

    @property
    def families(self) -> list[Row]:
        return self._rows("family")

    @property
    def stats(self) -> list[Row]:
        return self._rows("stat")

    def _types_of(self, family: str) -> list[Row]:
        return [row for row in self._rows("skill") if family_key(row.key) == family]

    @property
    def types(self) -> list[Row]:
        """Those that the party has of the chosen family."""
        return self._types_of(self.row.key) if self.row else []

    @cached_property
    def family_used(self) -> str:
        """For a training such as a rare dialect, the skill of which the GM picks the type."""
        listed = self._skills.listing(self.row.uses) if self.row else None
        return shown_name(listed.key, listed.name) if listed and listed.typed else ""

    @cached_property
    def usable(self) -> list[Row]:
        """What the training could roll."""
        if self.row and self.family_used:
            family = family_key(self.row.uses)
            return self._types_of(family) or [Row(family, self.family_used, "skill")]
        return self.stats + self._rows("skill")

    @cached_property
    def given(self) -> QueryDict:
        """The form's values: as they were sent, or else as it first opens."""
        assert self.row
        given = self._query.copy()
        given["key"], given["name"] = self.row.key, self.row.name
        if "reason" not in given:
            played = [character.id for character in self._table.characters if character.seat_id]
            given.setlistdefault("who", played)
            given["needs"] = str(self.sought.number or "")
        if self.row.sort == "training":
            given.setdefault("uses", _first_of(self.usable, self.row.uses, _USUAL_STAT))
            given.setdefault("stat", _first_of(self.stats, given["uses"]))
            given.setdefault("penalty", _USUAL_PENALTY)
        return given

    @cached_property
    def untrained(self) -> list[Character]:
        if self.row is None or self.row.sort != "training":
            return []
        task = Task(self.row.key, self.row.name, uses=self.given.get("uses", ""))
        return [character for character in self._table.characters if not is_trained(character, task)]

    def _verdicts(self) -> dict[str, Verdict]:
        """None while the form holds something that No roll would refuse."""
        form = TermsForm(self.given)
        if not form.is_valid():
            return {}
        task = task_from(form.cleaned_data)
        try:
            needs = one_field(needs_field(task.key), self.given, "needs")
            return {character.id: verdict(character, task, needs) for character in self._table.characters}
        except Refused:
            return {}

    @cached_property
    def candidates(self) -> list[Candidate]:
        assert self.row
        verdicts = {} if self.row.sort == "other" else self._verdicts()
        candidates = []
        for character in those_able(self._table.characters, Activity.BE_CALLED):
            cell = None if character in self.untrained else self.row.held.get(character.id)
            ticked = character.id in self.given.getlist("who")
            candidates.append(
                Candidate(
                    character,
                    has=cell.value if cell else None,
                    near_types=self._table.near_types(self.row.key, character.id),
                    near_type=self.given.get(NEAR + character.id, ""),
                    ticked=ticked,
                    verdict=verdicts.get(character.id) if ticked else None,
                )
            )
        return candidates


def _first_of(rows: Iterable[Row], *preferred: object) -> str:
    keys = [row.key for row in rows]
    return next((str(key) for key in preferred if key in keys), keys[0])
