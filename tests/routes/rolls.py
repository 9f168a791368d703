from rolls.models import Ask
from tests.play.fighting import older_attack
from tests.routes.sheets import of_character, pistol
from tests.routes.table import GM, OWNER, Route, character

SHOCK = {"loss": "1/1D6", "source": "violence"}
ENTRY = "Fieldsheet-Entry"


def task(table):
    return {"key": "search", "name": "Search", "who": character(table), "needs": 30}


def call(table):
    return [table.gm.post("call-for", **task(table))[ENTRY]]


def ask(table):
    call(table)
    return Ask.objects.get().id


def secret(table):
    return [table.gm.post("roll-in-secret", **task(table))[ENTRY]]


def sides(table):
    return {
        "first": table.owner.character.id,
        "second": table.fellow.character.id,
        "first_key": "STR",
        "second_key": "STR",
    }


def awaiting(table):
    table.owner.roll("search", 90)
    table.owner.post("choose-dice", own="on")
    table.gm.post("improve", number=1)
    return character(table)


def shaken(table):
    table.owner.do("test-sanity", dice=[90, 3], **SHOCK)
    return character(table)


def hit(table):
    return older_attack(table.owner, pistol(table)).id


def damage(table):
    return table.owner.do("roll-damage", hit(table), dice=[4])[ENTRY]


def hurt(table):
    table.owner.do("take-hit", value=2)
    return {"patient": table.owner.character.id}


ROUTES = {
    "roll": Route(OWNER, arguments=character, data={"key": "search"}),
    "roll-loose": Route(OWNER, arguments=character, data={"expression": "2d6+1"}),
    "roll-loose-at-table": Route({"gm", "owner", "fellow"}, data={"expression": "2d6+1"}),
    "answer": Route(OWNER, arguments=of_character(ask)),
    "close-call": Route(GM, arguments=call),
    "reveal": Route(GM, arguments=secret),
    "call-for": Route(GM, data=task),
    "roll-in-secret": Route(GM, data=task),
    "judge": Route(GM, data=task),
    "oppose": Route(GM, data=sides),
    "improve": Route(GM, data={"number": 1}),
    "roll-own-gains": Route(OWNER, arguments=awaiting),
    "roll-remaining-gains": Route(GM, arguments=lambda table: awaiting(table)[:0]),
    "test-sanity": Route(OWNER, arguments=character, data=SHOCK),
    "call-for-sanity": Route(GM, data=lambda table: SHOCK | {"who": character(table)}),
    "take-loss": Route(OWNER, arguments=shaken),
    "attack": Route(OWNER, arguments=of_character(pistol)),
    "roll-damage": Route(OWNER, arguments=of_character(hit)),
    "apply-damage": Route(GM, arguments=of_character(damage)),
    "put-damage-aside": Route(GM),
    "take-hit": Route(OWNER, arguments=character, data={"value": 3}),
    "first-aid": Route(OWNER, arguments=character, data=hurt),
    "rest": Route(OWNER, arguments=character),
    "exhaust": Route(OWNER, arguments=character),
    "sleep": Route(OWNER, arguments=character),
}
