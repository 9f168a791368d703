import json

import pytest

from campaigns.viewer import Viewer
from tests.released.fixtures import GAMES, SITE, differences, readings, unpacked
from tests.transfer.moving import import_campaign


@pytest.mark.parametrize("game", GAMES)
def test_every_line_of_an_old_campaign_file_reads_as_it_did(table, game):
    file = unpacked(f"{game}.campaign.json")
    campaign = import_campaign(table.stranger, file).campaign
    entries = {entry.seq: entry for entry in campaign.entries.select_related("seat")}
    old_entries = json.loads(file)["campaign"]["campaigns.entry"]
    seats, subjects = {"display": None}, {}
    for old in old_entries:
        new = entries[old["seq"]]
        seats[old["seat_id"]] = new.seat
        by_name = {name: subject for subject, name in new.names.items()}
        subjects |= {subject: by_name[name] for subject, name in old["names"].items() if name}
    found = set()
    for seat_id, read in readings()[SITE["campaigns"][game]["id"]].items():
        viewer = Viewer(campaign, seats[seat_id])
        for then in read.values():
            if then["seq"] <= len(old_entries):
                found.update(differences(entries[then["seq"]], viewer, then, subjects))
    assert not found, "\n".join(sorted(found)[:30])
