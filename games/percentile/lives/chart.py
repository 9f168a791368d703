"""A life drawn: SAN, then a strip for each Bond and skill, all over the same game sessions."""

from dataclasses import dataclass
from math import ceil

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from games.percentile.lives.life import Course, Life, TurningPoint

WIDTH = 360
_LEFT, _RIGHT = 8, 352
_PIN_ROW, _PIN_GAP = 24, 17
_HEADING, _CAPTION, _GAP = 22, 16, 6
_SAN_HEIGHT, _STRIP_HEIGHT = 96, 18
_LEAST_SKILL_SPAN = 8
_MOST_TICKS = 12
_LONGEST_NAME = 34


@dataclass(frozen=True)
class Strip:
    course: Course
    name: str
    caption_y: int
    line: str
    area: str
    threshold: str = ""

    @property
    def tone(self) -> str:
        if self.course.last == self.course.first:
            return "level"
        return "rose" if self.course.last > self.course.first else "fell"


@dataclass(frozen=True)
class Pin:
    point: TurningPoint
    x: int
    head_x: int  # moved aside where two would cover each other


class Chart:
    """Every coordinate is whole or already text, since a template would write 1.5 in the reader's way."""

    width, left, right = WIDTH, _LEFT, _RIGHT

    def __init__(self, life: Life) -> None:
        self.life = life
        self.headings: list[tuple[str, int]] = []
        self.strips: list[Strip] = []
        self.top = self.bottom = _PIN_ROW if life.turning_points else 0
        if life.san and life.breaking_point:
            values = [step.value for step in (*life.san.steps, *life.breaking_point.steps)]
            self._draw(life.san, max(min(values) - 5, 0), max(values), _SAN_HEIGHT, life.breaking_point)
        self._heading(_("Bonds"), life.bonds)
        strongest = max((step.value for bond in life.bonds for step in bond.steps), default=0)
        for bond in life.bonds:
            self._draw(bond, 0, strongest, _STRIP_HEIGHT)
        self._heading(_("Skills"), life.skills)
        for skill in life.skills:
            values = [step.value for step in skill.steps]
            floor = min(values) - 2
            self._draw(skill, floor, max(*values, floor + _LEAST_SKILL_SPAN), _STRIP_HEIGHT)
        self.height = self.bottom + _CAPTION

    def _x(self, time: float) -> int:
        sessions = self.life.sessions
        share = min(max((time - sessions.start) / len(sessions), 0), 1)
        return round(_LEFT + share * (_RIGHT - _LEFT))

    def _heading(self, words: str, courses: list[Course]) -> None:
        if courses:
            self.bottom += _HEADING
            self.headings.append((words, self.bottom - 4))

    def _draw(
        self, course: Course, low: int, high: int, height: int, threshold: Course | None = None
    ) -> None:
        caption_y, floor = self.bottom + _CAPTION - 4, self.bottom + _CAPTION + height

        def stairs(drawn: Course) -> str:
            # Of the steps that fall on one column, the last is drawn.
            levels = {
                self._x(step.time): f"{floor - height * (step.value - low) / max(high - low, 1):.1f}"
                for step in drawn.steps
            }
            (x, y), *later = levels.items()
            end = self._x(drawn.ends) if drawn.ends else _RIGHT
            return f"M{x} {y}{''.join(f'H{x}V{y}' for x, y in later)}H{end}"

        line = stairs(course)
        area = f"{line}V{floor}H{self._x(course.steps[0].time)}Z"
        name = Truncator(course.name).chars(_LONGEST_NAME)
        self.strips.append(Strip(course, name, caption_y, line, area, stairs(threshold) if threshold else ""))
        self.bottom = floor + _GAP

    @property
    def ticks(self) -> list[tuple[int, int]]:
        """Game sessions, each with where it begins."""
        sessions = self.life.sessions
        return [(number, self._x(number)) for number in sessions[:: ceil(len(sessions) / _MOST_TICKS)]]

    @property
    def pins(self) -> list[Pin]:
        pins: list[Pin] = []
        points = self.life.turning_points
        for place, point in enumerate(points):
            x = self._x(point.time)
            least = pins[-1].head_x + _PIN_GAP if pins else _LEFT
            most = _RIGHT - _PIN_GAP * (len(points) - place - 1)
            pins.append(Pin(point, x, min(max(x, least), most)))
        return pins
