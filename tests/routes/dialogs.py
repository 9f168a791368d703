from tests.routes.table import PUBLIC, Route

ROUTES = {"dialogs": Route(PUBLIC, "get")}
