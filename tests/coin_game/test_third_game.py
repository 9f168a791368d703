"""A game that the shared code has never heard of gets all that the other two have."""

import importlib
import re
from copy import deepcopy
from pathlib import Path

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import override_settings
from django.urls import clear_url_caches, reverse

import fieldsheet.urls
from campaigns import games
from campaigns.models import Campaign
from tests.coin_game.game import GamblerFile
from tests.table import Table, text_of


def install_games():
    games.installed.cache_clear()
    apps.get_app_config("campaigns").ready()
    importlib.reload(fieldsheet.urls)
    clear_url_caches()


@pytest.fixture
def coins(db, settings):
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["DIRS"].append(Path(__file__).with_name("templates"))
    with override_settings(GAMES=[*settings.GAMES, "tests.coin_game"], TEMPLATES=templates):
        install_games()
        yield Table("coin")
    install_games()


def test_it_gets_a_seat_a_sheet_a_roll_undo_and_export(coins):
    ada = coins.player(GamblerFile(name="Ada"))
    assert "Toss the coin" in text_of(ada.get("sheet", ada.character))
    ada.undo(ada.do("toss", dice=[1]))
    assert ada.has("Luck") == 3
    assert "Tails" in text_of(ada.do("toss", dice=[1]))
    assert "Tails" in text_of(coins.gm.get("panel"))
    [exported] = ada.get("export-character", ada.character).json()["characters"]
    assert (exported["game"], exported["name"], exported["luck"]) == ("coin", "Ada", 2)

    file = SimpleUploadedFile("campaign.json", coins.gm.get("export-campaign").getvalue())
    imported = coins.gm.client.post(reverse("import-campaign"), {"file": file})
    assert imported.status_code == 302, text_of(imported)
    copy = Campaign.objects.exclude(id=coins.campaign.id).get()
    assert copy.characters.get().resources.get().current == 2


def test_a_games_routes_are_not_found_in_another(coins, table):
    ada = coins.player(GamblerFile(name="Ada"))
    assert ada.send("roll", ada.character, key="LUCK").status_code == 404
    assert table.okafor.send("toss", table.okafor.character).status_code == 404


def test_no_template_asks_which_game_it_is(settings):
    templates = (settings.BASE_DIR / "templates").rglob("*.html")
    assert [file for file in templates if re.search(r"campaign\.game [!=]=", file.read_text())] == []
