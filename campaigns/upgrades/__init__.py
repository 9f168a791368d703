"""The one chain that brings stored rows up to today's format, for migrations and campaign files alike.

It works on plain data and imports no other part of Fieldsheet: what an old row meant cannot change later.
"""

from campaigns.upgrades.format_1 import passed_notes
from campaigns.upgrades.format_1 import rows as format_1
from campaigns.upgrades.format_1.old import Values

# Each step takes a row's name and values in one format, and gives them in the next.
STEPS = {1: format_1.upgrade}
FORMAT = max(STEPS) + 1


def upgraded(name: str, values: Values, written_in: int) -> tuple[str, Values]:
    for step in range(written_in, FORMAT):
        name, values = STEPS[step](name, values)
    return name, values


def needed_across_tables(name: str, values: Values, written_in: int) -> bool:
    """Whether `upgrade_across_tables` must be given this upgraded row."""
    return written_in == 1 and passed_notes.concerns(name, values)


def upgrade_across_tables(tables: dict[str, list[Values]], written_in: int) -> None:
    """What no row can do alone, once each has been upgraded."""
    if written_in == 1:
        passed_notes.move_in(tables)
