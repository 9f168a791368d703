from campaigns import seats
from campaigns.journal.writing import write_as
from sheets.building import add_characters
from tests.routes.sheets import npc
from tests.routes.table import GM, Route
from tests.table import operative


def counts(table):
    return {"name": "Dock", f"count-{npc(table)[0]}": 2}


def encounter(table):
    table.gm.post("make-encounter", **counts(table))
    return [table.campaign.encounters.get().id]


def elsewhere(table):
    seat = seats.start_campaign(table.gm.user, "Earlier", "percentile")
    entry = write_as(seat, lambda draft: add_characters(draft, [operative("Ghoul", npc=True)]))
    return {"source": seat.campaign_id, "who": list(entry.names)}


ROUTES = {
    "bring-on-copy": Route(GM, arguments=npc),
    "disguise-npc": Route(GM, arguments=npc, data={"alias": "A man"}),
    "keep-npc": Route(GM, arguments=npc),
    "delete-leftovers": Route(GM),
    "bring-npcs-over": Route(GM, data=elsewhere),
    "make-encounter": Route(GM, data=counts),
    "save-encounter": Route(GM, arguments=encounter, data=counts),
    "start-encounter": Route(GM, arguments=encounter),
    "delete-encounter": Route(GM, arguments=encounter),
}
