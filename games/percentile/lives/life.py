"""An Operative's SAN, Bonds and skills over the campaign, as far as the viewer may know them.

Each course is worked backwards from the sheet, by the differences in the entries that still stand. So it ends
at what the sheet holds and bears today's name, whatever was undone or renamed on the way.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Q, prefetch_related_objects

from campaigns.journal.changes import Change
from campaigns.journal.edits import Edit
from campaigns.journal.moments import Moment, moments_of
from campaigns.journal.trails import changing, standing_about, trail
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.percentile.lives.calendar import Calendar
from games.percentile.lives.fallen import fates
from games.percentile.skills.improvement_facts import LateImprovement, SessionEnded
from rules.percentile.conditions import is_dead, is_unconscious
from rules.percentile.skills import shown_name
from rules.text import sort_key
from sheets.models import Bond, Character, Operative, Rating, Resource
from sheets.models.character import HIGHEST_RESOURCE

MOST_TURNING_POINTS = 20
_FOLLOWED = (Bond, Rating, Operative, Resource)
_FOLLOWED_ROWS = {model.journal_name() for model in _FOLLOWED}
_GRAVE_HP = [hp for hp in range(HIGHEST_RESOURCE) if is_dead(hp) or is_unconscious(hp)]


class Step(NamedTuple):
    time: float  # the game session's number, and how far through it
    value: int


@dataclass
class Course:
    name: str
    steps: list[Step]
    ends: float | None = None  # for a Bond that is no longer on the sheet

    @property
    def first(self) -> int:
        return self.steps[0].value

    @property
    def last(self) -> int:
        return self.steps[-1].value

    @property
    def by_session(self) -> list[int]:
        """At the start, and after each game session in which it changed."""
        return [self.first, *{int(step.time): step.value for step in self.steps[1:]}.values()]


class TurningPoint(NamedTuple):
    time: float
    moment: Moment

    @property
    def session(self) -> int:
        return int(self.time)


@dataclass
class Life:
    character: Character
    sessions: range
    san: Course | None = None
    breaking_point: Course | None = None
    bonds: list[Course] = field(default_factory=list)
    skills: list[Course] = field(default_factory=list)
    turning_points: list[TurningPoint] = field(default_factory=list)

    @property
    def is_eventful(self) -> bool:
        courses = filter(None, [self.san, *self.bonds, *self.skills])
        return bool(self.turning_points) or any(len(course.steps) > 1 for course in courses)


class _Event(NamedTuple):
    session: int
    seq: int
    id: str
    changes: list[Change]


class _Record:
    """What the journal holds of one Operative's numbers."""

    def __init__(self, viewer: Viewer, character: Character, calendar: Calendar) -> None:
        self.viewer, self.character, self._calendar = viewer, character, calendar
        places = standing_about(character.id).values_list("seq", flat=True)
        self._first_end = places.filter(kind=SessionEnded.KIND).first()
        events = sorted(self._events())
        self.start = calendar.session_at(places.first() or 0)
        self.last_session = events[-1].session if events else self.start
        self.changes: dict[tuple[str, str], list[tuple[float, Change]]] = defaultdict(list)
        self.grave: dict[str, float] = {}  # the entries that may hold a turning point, with their times
        for time, event in _spaced(events):
            for change in event.changes:
                if self._is_seen(change):
                    self.changes[change["id"], change["field"]].append((time, change))
                if _may_be_grave(change):
                    self.grave[event.id] = time

    def _events(self) -> Iterator[_Event]:
        """Most entries are rolls or small wounds, and the database leaves those out."""
        grave_wound = _mentions('"HP"') & _mentions(*(f'"after": {left},' for left in _GRAVE_HP))
        changed = trail([self.character.id], *_FOLLOWED)
        likely = changed.filter(changing(Bond, Rating, Operative) | _mentions('"SAN"') | grave_wound)
        if not self.viewer.is_gm:
            likely = likely.exclude(audience=Audience.GM)
        for entry_id, seq, kind, changes in likely.values_list("id", "seq", "kind", "own"):
            # Until their first game session ends, an edit only fills in the sheet.
            if kind == Edit.KIND and (self._first_end is None or seq < self._first_end):
                continue
            own = [each for each in changes if each["row"] in _FOLLOWED_ROWS and self._counts(each)]
            if own and (any(map(self._is_seen, own)) or self._moments(entry_id)):
                # Real dice for improvement come after the game session that they belong to.
                session = self._calendar.session_at(seq) - (1 if kind == LateImprovement.KIND else 0)
                yield _Event(session, seq, entry_id, own)

    def _counts(self, change: Change) -> bool:
        """A hidden loss must not even move the others along."""
        return (_is_charted(change) and self._is_seen(change)) or _may_be_grave(change)

    def _is_seen(self, change: Change) -> bool:
        return self.viewer.may_see(change["audience"], change["subject"])

    def _moments(self, entry_id: str) -> list[Moment]:
        moments = moments_of(Entry.objects.get(id=entry_id), self.viewer, grave_only=True)
        return [each for each in moments if each.character == self.character.id]

    def course(self, name: str, row_id: str, field: str, value: int, begins: float | None = None) -> Course:
        steps = []
        for time, change in reversed(self.changes[row_id, field]):
            steps.append(Step(time, max(value, 0)))
            value -= change["after"] - change["before"]
        return Course(name, [Step(begins or self.start, max(value, 0)), *reversed(steps)])

    def bonds(self) -> Iterator[Course]:
        whole = [
            pair
            for (_id, field), pairs in self.changes.items()
            for pair in pairs
            if not field and pair[1]["row"] == Bond.journal_name()
        ]
        added = {change["id"]: time for time, change in whole if change["after"]}
        for bond in self.character.bonds.all():
            yield self.course(bond.name, bond.id, "score", bond.score, added.get(bond.id))
        for time, change in whole:
            if gone := change["before"]:
                course = self.course(
                    gone["name"], change["id"], "score", gone["score"], added.get(change["id"])
                )
                course.ends = time
                yield course

    def skills(self) -> Iterator[Course]:
        for rating in self.character.ratings.all():
            if self.changes[rating.id, "value"]:
                yield self.course(shown_name(rating.key, rating.name), rating.id, "value", rating.value)

    def turning_points(self) -> list[TurningPoint]:
        found: list[TurningPoint] = []
        for entry_id, time in reversed(self.grave.items()):
            found += [TurningPoint(time, moment) for moment in self._moments(entry_id)]
            if len(found) >= MOST_TURNING_POINTS:
                break
        return found[:MOST_TURNING_POINTS][::-1]


def _mentions(*words: str) -> Q:
    return reduce(or_, (Q(own__icontains=word) for word in words))


def _is_charted(change: Change) -> bool:
    if change["row"] == Resource.journal_name():
        return change["name"] == "SAN" and change["field"] == "current"
    if change["row"] == Bond.journal_name():
        return change["field"] in ("", "score")
    return change["row"] == Rating.journal_name() and change["field"] == "value"


def _may_be_grave(change: Change) -> bool:
    if change["row"] == Operative.journal_name():
        return change["field"] == "breaking_point" or (change["field"] == "insane" and change["after"])
    if change["row"] != Resource.journal_name() or change["field"] != "current":
        return False
    if change["name"] == "HP":
        return change["after"] in _GRAVE_HP
    return change["name"] == "SAN" and change["after"] == 0


def _spaced(events: list[_Event]) -> Iterator[tuple[float, _Event]]:
    """Evenly through each game session. Their numbers in the journal would give secret entries away."""
    counts, placed = Counter(event.session for event in events), Counter[int]()
    for event in events:
        placed[event.session] += 1
        yield event.session + placed[event.session] / (counts[event.session] + 1), event


def life_of(viewer: Viewer, character: Character) -> Life:
    return lives_of(viewer, [character])[0]


def lives_of(viewer: Viewer, characters: Sequence[Character]) -> list[Life]:
    calendar, fallen = Calendar(viewer.campaign), fates(viewer)
    prefetch_related_objects(characters, "resources", "bonds", "ratings")
    return [
        _life(_Record(viewer, each, calendar), is_over=each.retired or each.id in fallen)
        for each in characters
    ]


def _life(record: _Record, is_over: bool) -> Life:
    viewer, character = record.viewer, record.character
    resources = {each.name: each for each in character.resources.all()}
    last = record.last_session if is_over else viewer.campaign.session_number
    life = Life(
        character,
        range(record.start, max(last, record.start) + 1),
        bonds=list(record.bonds()),
        skills=sorted(record.skills(), key=lambda course: sort_key(course.name)),
        turning_points=record.turning_points(),
    )
    if (san := resources.get("SAN")) and viewer.may_see(Audience.SANITY, character.id):
        operative = character.operative
        life.san = record.course(san.label("current"), san.id, "current", san.current)
        life.breaking_point = record.course(
            operative.label("breaking_point"), operative.id, "breaking_point", operative.breaking_point
        )
    return life
