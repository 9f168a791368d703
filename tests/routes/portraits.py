from tests.play.test_portraits import give_portrait, photo
from tests.routes.site import television
from tests.routes.table import OWNER, PUBLIC, SEATED, Route, character

ROUTES = {
    "upload-portrait": Route(OWNER, arguments=character, data=lambda table: {"picture": photo()}),
    "remove-portrait": Route(OWNER, arguments=character),
    "portrait": Route(SEATED, "get", lambda table: [give_portrait(table.owner)]),
    "display-portrait": Route(PUBLIC, "get", lambda table: [*television(table), give_portrait(table.owner)]),
}
