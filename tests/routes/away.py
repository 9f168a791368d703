from tests.routes.table import OWNER, PUBLIC, Route, character

ROUTES = {
    "take-home": Route(OWNER, "get", character),
    "kept-copy": Route(OWNER, "get", character),
    "service-worker": Route(PUBLIC, "get"),
}
