"""A plan's typed text, one field at a time. It is kept exactly as typed, since it is saved mid-word."""

from dataclasses import dataclass

from games.percentile.operatives.views import DETAILS
from rules.percentile.creation import MOST_MOTIVATIONS
from rules.percentile.plan import Plan
from rules.percentile.professions import CUSTOM_BONDS, PROFESSIONS
from sheets.files.parts import DETAIL_LENGTH, NAME_LENGTH, TEXT_LENGTH

TYPE_LENGTH = 40


@dataclass(frozen=True)
class Text:
    """A field of the plan or, with `place`, one item of it."""

    field: str
    longest: int
    place: str | int | None = None

    def read(self, plan: Plan) -> str:
        value = getattr(plan, self.field)
        if self.place is None:
            return value
        return (dict(enumerate(value)) if isinstance(self.place, int) else value).get(self.place, "")

    def write(self, plan: Plan, text: str) -> Plan:
        value = getattr(plan, self.field)
        if self.place is None:
            value = text
        elif isinstance(self.place, int):
            value = [*value, *[""] * (self.place + 1 - len(value))]
            value[self.place] = text
        else:
            value = value | {self.place: text}
        return plan.but(**{self.field: value})


TEXTS = {
    "name": Text("name", NAME_LENGTH),
    "custom_name": Text("custom_name", NAME_LENGTH),
    "description": Text("details", TEXT_LENGTH, "description"),
    **{detail: Text("details", DETAIL_LENGTH, detail) for detail in DETAILS},
    **{f"bonds-{index}": Text("bonds", DETAIL_LENGTH, index) for index in range(max(CUSTOM_BONDS))},
    **{
        f"motivations-{index}": Text("motivations", DETAIL_LENGTH, index) for index in range(MOST_MOTIVATIONS)
    },
    **{
        slot.id: Text("types", TYPE_LENGTH, slot.id)
        for profession in PROFESSIONS.values()
        for slot in (*profession.skills, *profession.options)
        if slot.needs_type
    },
}
