from tests.routes.table import GM, OWNER, PUBLIC, Route, character

ROUTES = {
    "take-home": Route(OWNER, "get", character),
    "kept-copy": Route(OWNER, "get", character),
    "service-worker": Route(PUBLIC, "get"),
    "connect-discord": Route(GM, data={"address": "https://discord.com/api/webhooks/1/made-up"}),
    "test-discord": Route(GM),
    "disconnect-discord": Route(GM),
}
