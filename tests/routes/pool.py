from functools import partial

from rules.pool.files import starter, write
from tests.pool.cast import HEXING, pool_table, roll, waiting
from tests.routes.table import GM, OWNER, SEATED, Route, character

PoolRoute = partial(Route, cast=pool_table)


def waiting_upgrade(table):
    roll(table.wren, [2, 2, 4, 5])
    return [table.wren.character.id, waiting(table.wren).id]


def task(table):
    return {"who": character(table), "skill": "Rigging", "needs": 2}


ROUTES = {
    "challenge": PoolRoute(OWNER, arguments=character, data=task),
    "upgrade": PoolRoute(OWNER, arguments=waiting_upgrade, data={"positions": "2"}),
    "finish-challenge": PoolRoute(OWNER, arguments=waiting_upgrade),
    "propose": PoolRoute(OWNER, arguments=character, data=task),
    "drop-proposal": PoolRoute(OWNER, arguments=character),
    "call-for-challenge": PoolRoute(GM, data=task),
    "challenge-in-secret": PoolRoute(GM, data=task),
    "refill": PoolRoute(GM, data={"number": 1}),
    "new-character": PoolRoute(SEATED, "get"),
    "make-character": PoolRoute(
        SEATED, data={"name": "Pell", "competences": ["Charm", "Barter", "Lore", "Prowling"]}
    ),
    "set-competence": PoolRoute(OWNER, arguments=character, data={"skill": "Lore", "value": "on"}),
    "universe": PoolRoute(GM, "get"),
    "universe-part": PoolRoute(GM, "get", ["skill"]),
    "preview-table": PoolRoute(GM, "get", data=HEXING),
    "save-universe-settings": PoolRoute(
        GM, data={"name": "Salt", "allround_dice": 2, "competence_dice": 2, "competences": 3}
    ),
    "save-universe-resource": PoolRoute(GM, data={"name": "Luck", "maximum": 2}),
    "save-universe-skill": PoolRoute(GM, data=HEXING),
    "save-simple-table": PoolRoute(GM, data=HEXING),
    "export-universe": PoolRoute(GM, "get"),
    "review-universe": PoolRoute(GM, "get"),
    "replace-universe": PoolRoute(GM, data={"file": write(starter())}),
}
