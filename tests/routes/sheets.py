from sheets.models import NoteCopy
from tests.routes.table import GM, OWNER, SEATED, Route, character
from tests.table import operative

NOTE = {"text": "Bay 4"}


def of_character(*more):
    return lambda table: [*character(table), *(each(table) if callable(each) else each for each in more)]


def search(table):
    return table.owner.rating("Search").id


def russian(table):
    return table.owner.rating("Foreign Language (Russian)").id


def bond(table):
    return table.owner.character.bonds.last().id


def pistol(table):
    table.owner.do("add-line", "weapons", name="Light pistol")
    return table.owner.character.weapons.get().id


def npc(table):
    return [table.add(operative("Guard", npc=True)).id]


def conflict(table):
    table.owner.do("save-note", **NOTE)
    table.owner.do("save-note", text="Bay 5")
    return [NoteCopy.objects.get().id]


ROUTES = {
    "sheet": Route(OWNER, "get", character),
    "sheet-part": Route(OWNER, "get", of_character("notes")),
    "edit": Route(OWNER, "get", character),
    "blank-operative": Route(SEATED),
    "claim": Route({"owner", "fellow"}, arguments=lambda table: [table.add(operative("Tanaka")).id]),
    "hand-over": Route(GM, arguments=character, data=lambda table: {"seat": table.fellow.seat.id}),
    "retire": Route(OWNER, arguments=character, data={"retired": "on"}),
    "set-in-scene": Route(GM, arguments=character),
    "rename": Route(OWNER, arguments=of_character("name"), data={"value": "Ada"}),
    "set-colour": Route(OWNER, arguments=character, data={"value": "plum"}),
    "change-resource": Route(OWNER, arguments=character, data={"resource": "HP", "step": -1}),
    "set-maximum": Route(GM, arguments=character, data={"resource": "HP", "value": 20}),
    "award": Route(GM, data=lambda table: {"who": character(table), "what": "resource:SAN", "value": -2}),
    "set-stat": Route(OWNER, arguments=of_character("STR"), data={"value": 14}),
    "set-feature": Route(OWNER, arguments=of_character("INT"), data={"value": "Bookish"}),
    "set-detail": Route(OWNER, arguments=of_character("age"), data={"value": "41"}),
    "set-mark": Route(OWNER, arguments=of_character(search), data={"marked": "on"}),
    "set-rating": Route(OWNER, arguments=of_character(search), data={"value": 50}),
    "add-skill": Route(OWNER, arguments=character, data={"name": "Juggling"}),
    "rename-skill": Route(OWNER, arguments=of_character(russian), data={"value": "Art (Icons)"}),
    "remove-skill": Route(OWNER, arguments=of_character(russian)),
    "add-training": Route(OWNER, arguments=character, data={"name": "scuba"}),
    "remove-training": Route(
        OWNER, arguments=of_character(lambda table: table.owner.character.trainings.get().id)
    ),
    "add-line": Route(OWNER, arguments=of_character("gear"), data={"name": "Rope"}),
    "change-line": Route(OWNER, arguments=of_character("bonds", bond, "name"), data={"value": "Band"}),
    "remove-line": Route(OWNER, arguments=of_character("bonds", bond)),
    "step-bond": Route(OWNER, arguments=of_character(bond), data={"step": -1}),
    "reload": Route(OWNER, arguments=of_character(pistol)),
    "save-note": Route(OWNER, arguments=character, data=NOTE),
    "save-gm-note": Route(GM, arguments=character, data=NOTE),
    "save-campaign-note": Route(GM, data=NOTE),
    "settle-copy": Route(OWNER, arguments=conflict),
    "make-npc": Route(GM, data={"text": "Guard"}),
    "copy-npc": Route(GM, arguments=npc),
    "delete-npc": Route(GM, arguments=npc),
    "add-listing": Route(GM, data={"name": "Gambling"}),
    "change-listing": Route(GM, data={"key": "ride", "name": "Riding"}),
}
