"""The parts of the Administrator's panel that concern skills."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from games.percentile.combat.able import those_able
from games.percentile.skills.task_part import TaskPart
from rules.percentile.ability import Activity
from rules.percentile.improvement import failure_marks
from screens.screen import Part

if TYPE_CHECKING:
    from games.percentile.panel import OperativePanel

NUMBERS = "character rating stat training campaignskill"


def _task(screen: OperativePanel) -> dict[str, Any]:
    if not screen.query or not screen.party:
        return {}
    return {"task": TaskPart(screen.who_has, screen.skill_list, screen.query)}


def _opposed(screen: OperativePanel) -> dict[str, Any]:
    return {"contenders": those_able(screen.everyone.characters, Activity.WITHSTAND)}


def _end(screen: OperativePanel) -> dict[str, Any]:
    """For each Operative, the skills whose box is or could be marked."""
    skills = [row for row in screen.who_has.rows if row.sort == "skill"]
    sheets = []
    for character in screen.party:
        held = [(row, row.held[character.id]) for row in skills if character.id in row.held]
        marked = [(row, cell) for row, cell in held if cell.marked]
        markable = [(row, cell) for row, cell in held if failure_marks(row.key, cell.value or 0)]
        clear = [(row, cell) for row, cell in markable if not cell.marked]
        sheets.append((character, marked, clear))
    return {"sheets": sheets, "late": list(dict.fromkeys(die.character.name for die in screen.awaited))}


PANEL = {
    "who-has": Part("percentile/panel/who_has.html", f"{NUMBERS} condition"),
    "task": Part("percentile/panel/task.html", f"{NUMBERS} condition san operative", context=_task),
    "opposed": Part(
        "percentile/panel/opposed.html",
        "character resource operative",
        dialog=_("Opposed roll"),
        context=_opposed,
    ),
    "skill-list": Part("percentile/panel/skill_list.html", "campaignskill", dialog=_("Skill list")),
    "end": Part(
        "percentile/panel/end.html",
        f"{NUMBERS} mark resource ask pendingloss awaiteddie",
        dialog=_("End session {screen.campaign.session_number}"),
        context=_end,
    ),
}
