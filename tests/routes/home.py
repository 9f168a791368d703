from tests.home.cast import give, written
from tests.routes.table import GM, OWNER, Route, character, operatives_cast


def open_cast():
    table = operatives_cast()
    table.gm.post("open-home")
    return table


def played_cast():
    table = open_cast()
    table.owner.do("pursue", **alone(table))
    return table


def alone(table):
    return {"pursuit": "alone", "bond": table.owner.character.bonds.first().id}


def lore_cast():
    table = operatives_cast()
    table.tome = written(table, "tome")
    table.unread = give(table, written(table, "tome", name="Almanac"), table.owner)
    table.ritual = give(table, written(table, "ritual"), table.owner)
    table.gm.post("study-lore", table.owner.character, table.ritual)
    return table


def of_tome(**options):
    return Route(GM, arguments=lambda table: [table.tome.id], cast=lore_cast, **options)


def of_held(allowed, which):
    return Route(
        allowed, arguments=lambda table: [*character(table), getattr(table, which).id], cast=lore_cast
    )


ROUTES = {
    "open-home": Route(GM),
    "close-home": Route(GM, cast=open_cast),
    "pass-days": Route(GM, data={"days": 3}),
    "pursue": Route(OWNER, arguments=character, data=alone, cast=open_cast),
    "tell-home-story": Route(
        OWNER,
        arguments=lambda table: [*character(table), table.campaign.entries.get(kind="home-scene").id],
        data={"story": "Long walks"},
        cast=played_cast,
    ),
    "allow-another": Route(GM, arguments=character, cast=played_cast),
    "write-lore": Route(GM, data={"kind": "tome", "name": "Ledger"}),
    "add-example-lore": Route(GM),
    "change-lore": of_tome(data={"name": "Daybook"}),
    "delete-lore": of_tome(),
    "hand-lore-over": of_tome(data=lambda table: {"who": character(table), "name": "A book"}),
    "take-lore-back": of_held(GM, "unread"),
    "study-lore": of_held(GM, "unread"),
    "use-ritual": of_held(OWNER, "ritual"),
}
