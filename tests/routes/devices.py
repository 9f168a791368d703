from campaigns import devices
from tests.routes.site import seat
from tests.routes.table import GM, SIGNED_IN, Route


def owners_device(table):
    return {"device": devices.on_seat(table.owner.seat)[0].tag}


ROUTES = {
    "sign-out-device": Route(SIGNED_IN, data={"device": "unknown"}),
    "sign-out-seat-device": Route(GM, arguments=seat, data=owners_device),
}
