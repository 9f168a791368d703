"""How a route is listed for the walk. Every module of this package adds its own `ROUTES`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tests.table import operatives_table

GM = {"gm"}
OWNER = {"gm", "owner"}
SEATED = {"gm", "owner", "fellow"}
SIGNED_IN = SEATED | {"stranger"}
PUBLIC = SIGNED_IN | {"anonymous"}


def operatives_cast():
    table = operatives_table()
    table.owner, table.fellow = table.okafor, table.reyes
    return table


def character(table):
    return [table.owner.character.id]


@dataclass
class Route:
    """`arguments` and `data` may be functions of the table; the campaign's id is filled in."""

    allowed: set
    method: str = "post"
    arguments: Callable | tuple = ()
    data: Callable | dict = field(default_factory=dict)
    cast: Callable = operatives_cast
    refused: set = field(default_factory=set)  # they may see the thing, and are told why they may not act
