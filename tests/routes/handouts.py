from campaigns.models import Attachment
from rules.blackouts import passages
from tests.case.preparing import prepare, upload
from tests.routes.table import GM, OWNER, PUBLIC, Route, character

TEXT = "The lungs hold ||ice||."
KEY = passages(TEXT)[0].key


def handout(table):
    return [prepare(table, text=TEXT, clue="Forensics 40", files=[upload()]).id]


def held(table):
    [made] = handout(table)
    table.gm.post("show-handout", made, who=character(table))
    return [*character(table), made]


def passage(table):
    return [*handout(table), KEY]


def attachment(table):
    held(table)
    return [Attachment.objects.get().id]


def on_tv(table):
    table.gm.post("set-display-link", wanted="on")
    table.gm.post("set-handout-on-tv", *handout(table), wanted="on")
    return [table.now().display_token, Attachment.objects.get().id]


ROUTES = {
    "make-handout": Route(GM, data={"title": "Manifest"}),
    "change-handout": Route(GM, arguments=handout, data={"title": "Manifest"}),
    "delete-handout": Route(GM, arguments=handout),
    "show-handout": Route(GM, arguments=handout),
    "take-handout-back": Route(GM, arguments=handout),
    "set-handout-on-tv": Route(GM, arguments=handout, data={"wanted": "on"}),
    "judge-clue": Route(GM, arguments=handout, data=lambda table: {"who": character(table)}),
    "lift-passage": Route(GM, arguments=passage),
    "black-out-passage": Route(GM, arguments=passage),
    "pass-note": Route(GM, arguments=character, data={"text": "Look up"}),
    "notice-handouts": Route(OWNER, arguments=character),
    "read-handout": Route(OWNER, arguments=held),
    "share-handout": Route(OWNER, arguments=held),
    "attachment": Route(OWNER, "get", attachment),
    "attachment-on-tv": Route(PUBLIC, "get", on_tv),
}
