import json

import pytest

from rules.pool.files import read, write
from tests.released.fixtures import FOLDER, GAMES, unpacked
from tests.table import Table
from tests.transfer.moving import import_campaign, import_characters, upload


def holds(now, then):
    """A later version may write more fields, but must give back every one that it was given."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return all(any(holds(each, value) for each in now) for value in then)
    return now == then


@pytest.mark.parametrize("game", GAMES)
def test_old_characters_arrive_whole_with_their_campaign_and_by_themselves(db, game):
    table, file = Table(game), unpacked(f"{game}.characters.json")
    gm = import_campaign(table.stranger, unpacked(f"{game}.campaign.json"))
    characters = json.loads(file)["characters"]
    exported = gm.get("export-characters").json()["characters"]
    assert [each["name"] for each in characters if not holds(exported, [each])] == []

    before = list(gm.campaign.characters.values_list("id", flat=True))
    import_characters(gm, file=upload(file))
    gm.campaign.characters.filter(id__in=before).delete()
    if game == "percentile":  # by themselves, NPCs wait off stage
        characters = [each | {"in_scene": False} if each["npc"] else each for each in characters]
    exported = gm.get("export-characters").json()["characters"]
    assert [each["name"] for each in characters if not holds(exported, [each])] == []


def test_an_old_universe_file_is_read_whole():
    file = (FOLDER / "pool.universe.json").read_bytes()
    assert holds(json.loads(write(read(file)))["universe"], json.loads(file)["universe"])
