from io import BytesIO

from tests.play.test_portraits import give_portrait, photo
from tests.routes.site import television
from tests.routes.table import OWNER, PUBLIC, SEATED, Route, character


class ForEachRole(BytesIO):
    """The walk sends one upload several times."""

    name = "me.png"

    def read(self, *size):
        return self.getvalue()


ROUTES = {
    "upload-portrait": Route(
        OWNER, arguments=character, data=lambda table: {"picture": ForEachRole(photo().read())}
    ),
    "remove-portrait": Route(OWNER, arguments=character),
    "portrait": Route(SEATED, "get", lambda table: [give_portrait(table.owner)]),
    "display-portrait": Route(PUBLIC, "get", lambda table: [*television(table), give_portrait(table.owner)]),
}
