from tests.routes.table import GM, SEATED, Route

TEXT = {"text": "Bay 4"}


def operation(table):
    table.gm.post("add-operation", name="Cold Storage")
    return [table.campaign.operations.get().id]


def note(table):
    table.gm.post("add-case-note", title="The dock")
    return [table.campaign.notes.get(title="The dock").id]


def written(table):
    table.gm.post("save-previously", 1, **TEXT)
    return [1]


ROUTES = {
    "open-case-file": Route(GM, "get"),
    "add-operation": Route(GM, data={"name": "Night Shift"}),
    "play-operation": Route(GM, data=lambda table: {"operation": operation(table)[0]}),
    "rename-operation": Route(GM, arguments=operation, data={"name": "Thaw"}),
    "discard-operation": Route(GM, arguments=operation),
    "add-case-note": Route(GM, data={"title": "The dock"}),
    "save-case-note": Route(GM, arguments=note, data=TEXT),
    "change-case-note": Route(GM, arguments=note, data={"title": "The pier"}),
    "discard-case-note": Route(GM, arguments=note),
    "save-party-page": Route(SEATED, data=TEXT),
    "recap-part": Route(SEATED, "get", ("story",)),
    "file-session": Route(GM, arguments=(1,), data=lambda table: {"operation": operation(table)[0]}),
    "save-previously": Route(GM, arguments=(1,), data=TEXT),
    "tell-previously": Route(GM, arguments=written, data={"told": "on"}),
    "put-recap-away": Route(SEATED, arguments=(1,)),
}
