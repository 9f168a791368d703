"""Dice that test nothing, such as 2D6+1."""

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, kind
from campaigns.journal.sequels import sequels
from campaigns.models import Entry
from campaigns.viewer import Viewer
from rolls import secrecy
from rules.dice import Expression
from rules.errors import Refused
from rules.text import signed
from sheets.models import Character


def roll(draft: Draft, character: Character | None, typed: str, secret: bool) -> None:
    try:
        expression = Expression.parse(typed)
    except Refused as refusal:
        raise Refused(str(refusal), "expression") from None
    if not expression.count:
        raise Refused("Name at least one die, as in 1D6.", "expression")
    rolled = expression.roll(draft.dice, str(expression))
    secrecy.record_roll(
        draft,
        "loose",
        [character] if character else [],
        secret,
        name=str(expression),
        faces=rolled.faces,
        bonus=expression.bonus,
        total=rolled.total,
    )


@kind("loose", is_result=True, undone_with=sequels)
@secrecy.guarded
def describe(entry: Entry, viewer: Viewer) -> Line:
    data = entry.data
    parts = " + ".join(map(str, data["faces"])) + (f" {signed(data['bonus'])}" if data["bonus"] else "")
    total = str(data["total"]).replace("-", "−")
    return Line(data["name"], ", ".join(entry.names.values()), figure=total, notes=[f"rolled {parts}"])
