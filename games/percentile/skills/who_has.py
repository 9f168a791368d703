"""Every skill, stat and special training against every character."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext as _

from games.percentile.combat.able import amounts_of
from games.percentile.skills.chances import LUCK, SAN, label_of, training_key
from games.percentile.skills.ratings import all_training
from games.percentile.skills.skill_list import SkillList
from rules.percentile import rolls, stats
from rules.percentile.matching import search_words
from rules.percentile.skills import TRAINING_SUGGESTIONS, family_key, split_name
from rules.text import name_key, sort_key
from sheets.models import Character, Mark, Rating, Stat, Training


@dataclass(slots=True)
class Cell:
    character_id: str
    value: int | None = None
    rating_id: str = ""
    marked: bool = False
    first_base: int | None = None
    best: bool = False

    @property
    def text(self) -> str:
        return "–" if self.value is None else str(self.value)

    @property
    def look(self) -> str:
        if self.best:
            return "best"
        return "" if self.value else "none"


@dataclass
class Row:
    key: str
    name: str
    sort: str  # "skill", "family" (a skill that takes a type), "stat", "training" or "other"
    held: dict[str, Cell] = field(default_factory=dict)
    columns: list[str] = field(default_factory=list)  # the ids of the table's characters
    uses: str = ""  # what a training rolls

    @cached_property
    def label(self) -> str:
        return label_of(self.key, self.name)

    @property
    def found_by(self) -> str:
        """The words that find it."""
        more = _("special training") if self.sort == "training" else search_words(self.key)
        return " ".join(dict.fromkeys([self.label, self.name, more])).strip()

    @cached_property
    def cells(self) -> list[Cell]:
        """One for each of `columns`."""
        cells = [self.held.get(each) or Cell(each) for each in self.columns]
        values = [cell.value or 0 for cell in cells]
        highest, lowest = max(values, default=0), min(values, default=0)
        for cell in cells:
            # When all are level, nobody stands out.
            cell.best = cell.value == highest and highest > lowest
        return cells


def sanity_row(characters: list[Character]) -> Row:
    amounts = amounts_of(characters)
    held = {each: Cell(each, own.current) for each in amounts for own in amounts[each] if own.name == SAN}
    return Row(SAN, SAN, "other", held, list(amounts))


class WhoHas:
    def __init__(self, characters: list[Character], skills: SkillList) -> None:
        self.characters = characters
        self._ids = [character.id for character in characters]
        self._skills = skills
        self.by_key: dict[str, Row] = {}
        self._add_skills()
        self._add_stats()
        self._add_training()
        for family in skills.typed():
            self.by_key.setdefault(family.key, Row(family.key, family.name, "family"))
        for row in self.by_key.values():
            row.columns = self._ids

    @property
    def rows(self) -> list[Row]:
        return list(self.by_key.values())

    def near_types(self, key: str, character_id: str) -> list[tuple[Row, Cell]]:
        """The character's other types of the same skill."""
        if not split_name(key)[1]:
            return []
        same_family = (row for row in self.rows if row.key != key and family_key(row.key) == family_key(key))
        return [(row, cell) for row in same_family if (cell := row.held.get(character_id)) and cell.value]

    def _add_skills(self) -> None:
        marked = set(Mark.objects.filter(character__in=self._ids).values_list("rating", flat=True))
        rows: dict[str, Row] = {}
        ratings = Rating.objects.filter(character__in=self._ids).values_list(
            "id", "character", "key", "name", "value", "first_base"
        )
        for rating_id, character_id, key, name, value, first_base in ratings:
            if key not in rows:
                rows[key] = Row(key, name, "skill")
            rows[key].held[character_id] = Cell(
                character_id, value, rating_id, rating_id in marked, first_base
            )
        for row in sorted(rows.values(), key=lambda row: sort_key(row.label)):
            cells = row.held.values()
            if any(
                self._skills.shows(row.key, each.value or 0, each.marked, each.first_base) for each in cells
            ):
                self.by_key[row.key] = row

    def _add_stats(self) -> None:
        self.by_key |= {key: Row(key, key, "stat") for key in stats.STATS}
        for character_id, key, value in Stat.objects.filter(character__in=self._ids).values_list(
            "character", "name", "value"
        ):
            self.by_key[key].held[character_id] = Cell(character_id, value)
        self.by_key[SAN] = sanity_row(self.characters)
        self.by_key[LUCK] = Row(LUCK, "Luck", "other", {each: Cell(each, rolls.LUCK) for each in self._ids})

    def chance(self, key: str, character_id: str) -> int:
        cell = self.by_key[key].held.get(character_id) if key in self.by_key else None
        value = cell.value or 0 if cell else 0
        return stats.test_base(value) if key in stats.STATS else value

    def _add_training(self) -> None:
        """The suggestions are rows too: a task can need a training that nobody has."""
        stored = defaultdict(list)
        for training in Training.objects.filter(character__in=self._ids):
            stored[training.character_id].append(training)
        rows: dict[str, Row] = {}
        typed = defaultdict(list)
        for row in self.rows:
            if "(" in row.key:
                for each, cell in row.held.items():
                    typed[each].append((row.key, cell.value or 0))
        for each in self._ids:
            for training in all_training(stored[each], typed[each]):
                key = training_key(training.name)
                row = rows.setdefault(key, Row(key, training.name, "training", uses=training.uses))
                row.held[each] = Cell(each, self.chance(training.uses, each))
        for name, uses in TRAINING_SUGGESTIONS.items():
            uses = uses if uses in stats.STATS else name_key(uses)
            rows.setdefault(training_key(name), Row(training_key(name), name, "training", uses=uses))
        self.by_key |= {
            row.key: row for row in sorted(rows.values(), key=lambda row: (not row.held, sort_key(row.label)))
        }
