from tests.routes.table import OWNER, Route, character

ROUTES = {"go-on": Route(OWNER, arguments=character)}
