from tests.routes.table import GM, OWNER, SEATED, Route, character
from tests.transfer.moving import confirmation

ROUTES = {
    "import-campaign": Route({"gm", "stranger"}, "get"),  # both may run games
    "import-progress": Route({"gm", "stranger"}, "get"),
    "import": Route(SEATED, data={"text": "Guard\nSTR 12 CON 11 DEX 10"}),
    "confirm-import": Route(
        SEATED, data=lambda table: confirmation(table.owner, text="Guard\nSTR 9 CON 9 DEX 9")
    ),
    "export": Route(SEATED, "get"),
    "export-characters": Route(SEATED, "get"),
    "export-journal": Route(SEATED, "get"),
    "export-campaign": Route(GM, "get"),
    "export-character": Route(OWNER, "get", character),
    "export-foreign": Route(OWNER, "get", ("foundry",), lambda table: {"character": character(table)[0]}),
    "print-character": Route(OWNER, "get", character),
    "print-party": Route(SEATED, "get"),
    "print-blank": Route(SEATED, "get"),
}
