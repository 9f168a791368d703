from tests.routes.table import GM, OWNER, Route, character
from tests.table import operative


def dead(table):
    table.owner.character.resources.filter(name="HP").update(current=0)
    return character(table)


def free(table):
    return [table.add(operative("Tanaka")).id]


def held(table):
    return [table.add(operative("Voss", retired=True, hidden=True)).id]


ROUTES = {
    "write-epitaph": Route(OWNER, arguments=dead, data={"epitaph": "Held the door."}),
    "hold-ready": Route(GM, arguments=free),
    "offer-successor": Route(GM, arguments=held),
    "make-successor": Route(GM),
}
