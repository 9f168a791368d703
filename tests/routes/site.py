from campaigns import accounts, seats
from campaigns.accounts import Purpose
from campaigns.models import Campaign, User
from tests.routes.table import GM, PUBLIC, SEATED, SIGNED_IN, Route, operatives_cast


def owned_by_the_gm():
    table = operatives_cast()
    User.objects.filter(id=table.gm.user.id).update(is_superuser=True, is_staff=True)
    return table


def archived():
    table = operatives_cast()
    Campaign.objects.update(archived=True)
    return table


def token(table):
    return [accounts.new_link(Purpose.DEVICE, table.owner.user).split("/")[2]]


def television(table):
    Campaign.objects.update(display_token="tv")
    return ["tv"]


def rejoin(table):
    return [seats.ask_to_rejoin(table.owner.seat, accounts.new_user("New phone")).id]


def own_roll(table):
    return [table.owner.roll("search", 90)["Fieldsheet-Entry"]]


def seat(table):
    return [table.owner.seat.id]


ROUTES = {
    "healthz": Route(PUBLIC, "get"),
    "home": Route(SIGNED_IN, "get"),
    "rules": Route(PUBLIC, "get", ("pool",)),
    "sign-in": Route(PUBLIC, "get"),
    "language": Route(PUBLIC, "get"),
    "sign-out": Route(SIGNED_IN),
    "link": Route(PUBLIC, "get", token),
    "account": Route(SIGNED_IN, "get"),
    "device-link": Route(SIGNED_IN),
    "gm-link": Route(GM, cast=owned_by_the_gm),
    "backup": Route(GM, "get", cast=owned_by_the_gm),
    "admin:index": Route(GM, "get", cast=owned_by_the_gm),
    "admin-sign-in": Route(PUBLIC, "get"),
    "enter-code": Route(PUBLIC, "get"),
    "join": Route(PUBLIC, "get", lambda table: [table.campaign.invitation.code]),
    "rejoining": Route(SEATED, "get"),
    "display": Route(PUBLIC, "get", television),
    "display-part": Route(PUBLIC, "get", lambda table: [*television(table), "rolls"]),
    "display-stream": Route(PUBLIC, "get", television),
    "campaign": Route(SEATED, "get"),
    "stream": Route(SEATED, "get"),
    "older": Route(SEATED, "get"),
    "undo": Route({"gm", "owner"}, arguments=own_roll, refused={"fellow"}),
    "correct-dice": Route({"owner"}, arguments=own_roll, data={"dice": "12"}),
    "choose-dice": Route(SEATED, data={"own": "on"}),
    "answer-rejoin": Route(GM, arguments=rejoin, data={"approve": "on"}),
    "change-invitation": Route(GM, data={"revoke": "on"}),
    "rename-seat": Route(GM, arguments=seat, data={"name": "Ada"}),
    "remove-seat": Route(GM, arguments=seat),
    "change-setting": Route(GM, arguments=("name",), data={"value": "Thaw"}),
    "archive": Route(GM, data={"value": "on"}),
    "set-display-link": Route(GM, data={"wanted": "on"}),
    "delete-campaign": Route(GM, data={"name": "cold storage"}, cast=archived),
    "lobby": Route(SEATED, "get"),
    "lobby-part": Route(SEATED, "get", ("choices",)),
    "panel": Route(GM, "get"),
    "panel-part": Route(GM, "get", ("party",)),
    "recap": Route(SEATED, "get"),
}
