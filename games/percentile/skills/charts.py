"""Each Operative's skills over the campaign, from what the journal says happened to each rating."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.journal.changes import Change, changes_to
from campaigns.models import Campaign
from campaigns.viewer import Viewer
from games.percentile.skills.improvement_facts import Gain, LateImprovement, SessionEnded
from rules.percentile.skills import shown_name
from rules.text import sort_key
from sheets.access import by_name, playable
from sheets.models import Character, Rating

_WIDTH, _HEIGHT, _MARGIN = 120, 32, 4
_LEAST_SPAN = 10


@dataclass
class Curve:
    """A rating at the start and after each game session. The last value is the one on the sheet."""

    skill: str
    values: list[int]

    @property
    def points(self) -> str:
        lowest = min(self.values)
        span = max(max(self.values) - lowest, _LEAST_SPAN)
        step = (_WIDTH - 2 * _MARGIN) / (len(self.values) - 1)
        rise = (_HEIGHT - 2 * _MARGIN) / span
        return " ".join(
            f"{_MARGIN + place * step:.1f},{_HEIGHT - _MARGIN - (value - lowest) * rise:.1f}"
            for place, value in enumerate(self.values)
        )


class _History:
    """Until an Operative's first game session ends, an edit only fills in the sheet, and is not charted."""

    def __init__(self, campaign: Campaign) -> None:
        self.first_session: dict[str, int] = {}  # by character
        self.steps: dict[str, list[tuple[int, Change]]] = defaultdict(list)  # by rating, with the session
        entries = campaign.entries.filter(undone=False, quiet=False).exclude(kind="undo").order_by("seq")
        running = 0
        for entry in entries.only("campaign", "kind", "names", "data", "changes").iterator():
            session = running
            if entry.kind in (SessionEnded.KIND, LateImprovement.KIND):
                session = entry.fact.session_number() or running
                running = session + 1
                self.first_session = dict.fromkeys(entry.names, session) | self.first_session
            for change in changes_to(Rating, entry.changes, "value"):
                if change["subject"] in self.first_session:
                    self.steps[change["id"]].append((session, change))

    def curve(self, rating: Rating, running: int) -> Curve:
        steps = self.steps.get(rating.id, [])
        after_session = {session: change["after"] for session, change in steps}
        values = [steps[0][1]["before"] if steps else rating.value]
        for number in range(self.first_session[rating.character_id], running):
            values.append(after_session.get(number, values[-1]))
        if values[-1] != rating.value or len(values) == 1:
            values.append(rating.value)
        return Curve(shown_name(rating.key, rating.name), values)


def charts(viewer: Viewer, gains: Iterable[Gain]) -> list[tuple[Character, list[Curve]]]:
    """The skills that have changed or had their die, those of retired Operatives too."""
    history = _History(viewer.campaign)
    rolled_for = {(gain.character, gain.key) for gain in gains}
    found = []
    for character in by_name(playable(viewer).filter(is_npc=False).prefetch_related("ratings")):
        if character.id not in history.first_session:
            continue
        curves = [
            history.curve(rating, viewer.campaign.session_number)
            for rating in character.ratings.all()
            if rating.id in history.steps or (character.id, rating.key) in rolled_for
        ]
        if curves:
            found.append((character, sorted(curves, key=lambda curve: sort_key(curve.skill))))
    return found
