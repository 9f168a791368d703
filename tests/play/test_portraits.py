import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.models import Campaign
from sheets import carried_portraits
from sheets.models import Character
from sheets.portraits import cropped
from tests.table import operative, text_of
from tests.transfer.moving import file_of, import_campaign, import_characters, preview, upload


def red_and_blue(width=200, height=100):
    picture = Image.new("RGB", (width, height), "blue")
    picture.paste("red", (0, 0, width // 2, height))
    return picture


def photo():
    content = BytesIO()
    red_and_blue().save(content, "PNG")
    return SimpleUploadedFile("me.png", content.getvalue())


def give_portrait(person, character=None, **crop):
    character = character or person.character
    person.post("upload-portrait", character, picture=photo(), **crop)
    return Character.objects.get(id=character.id).portrait_id


@pytest.mark.parametrize(("across", "channel"), [(0, 0), (100, 2)])
def test_a_portrait_is_cropped_where_it_was_framed(table, across, channel):
    file_id = give_portrait(table.okafor, across=across)
    served = Image.open(BytesIO(table.reyes.get("portrait", file_id).content))
    assert served.size == (400, 464)
    assert served.getpixel((200, 200))[channel] > 240


@pytest.mark.parametrize("size", [(1, 1), (2048, 1), (3, 2048), (777, 901)])
def test_a_picture_of_any_shape_fills_the_frame(size):
    for zoom, place in (1, 0), (1, 1), (3.7, 1):
        assert cropped(red_and_blue(*size), zoom, place, place).size == (400, 464)


def test_it_shows_on_the_sheet_the_panel_the_display_and_paper(table):
    okafor = table.okafor
    Campaign.objects.update(display_token="tv")
    file_id = give_portrait(okafor)
    pages = [okafor.get(name, okafor.character) for name in ("sheet", "print-character")]
    for page in *pages, table.gm.get("panel"), table.anonymous.client.get("/tv/tv/"):
        assert f"portrait/{file_id}" in page.content.decode()


def test_changing_or_removing_it_can_be_undone(table):
    okafor = table.okafor
    first = give_portrait(okafor)
    okafor.undo(okafor.do("upload-portrait", picture=photo()))
    removed = okafor.do("remove-portrait")
    assert okafor.get("portrait", first).status_code == 404
    okafor.undo(removed)
    assert okafor.get("portrait", first).status_code == 200


def test_a_file_that_is_no_picture_is_refused(table):
    okafor, text = table.okafor, SimpleUploadedFile("me.jpg", b"Not a picture")
    assert "not a picture" in okafor.refused("upload-portrait", okafor.character, picture=text)
    assert "Choose a picture" in okafor.refused("upload-portrait", okafor.character)


def test_the_face_of_an_npc_is_for_the_gm_alone(table):
    Campaign.objects.update(display_token="tv")
    file_id = give_portrait(table.gm, table.add(operative("Watchman", npc=True)))
    assert table.gm.get("portrait", file_id).status_code == 200
    assert table.okafor.get("portrait", file_id).status_code == 404
    assert table.anonymous.client.get(f"/tv/tv/portrait/{file_id}").status_code == 404
    assert "Watchman" not in table.okafor.part("journal")


def test_a_successor_held_ready_keeps_their_face_to_their_player(table):
    Character.objects.filter(id=table.okafor.character.id).update(retired=True, hidden=True)
    file_id = give_portrait(table.okafor)
    assert [each.get("portrait", file_id).status_code for each in (table.okafor, table.reyes)] == [200, 404]
    assert "portrait" not in table.reyes.part("journal")


def test_a_campaign_file_carries_it(table):
    original = table.okafor.get("portrait", give_portrait(table.okafor)).content
    gm = import_campaign(table.stranger, table.gm.get("export-campaign").getvalue())
    assert gm.get("portrait", gm.campaign.characters.get(name="Okafor").portrait_id).content == original


@pytest.mark.parametrize("copies", [1, 12])
def test_a_character_file_carries_the_portrait(table, copies):
    original = table.reyes.get("portrait", give_portrait(table.okafor)).content
    [file] = json.loads(table.okafor.get("export-characters").content)["characters"]
    import_characters(table.reyes, file=file_of(*[file] * copies))
    arrived = Character.objects.filter(name="Okafor", seat=table.reyes.seat)
    assert [table.gm.get("portrait", each.portrait_id).content for each in arrived] == [original] * copies
    assert table.campaign.files.count() == 1 + copies
    table.gm.post("undo", table.campaign.entries.order_by("seq").last())
    assert not arrived.all()


def test_portraits_past_the_room_in_a_file_are_left_out(table, monkeypatch):
    give_portrait(table.okafor)
    give_portrait(table.reyes)
    okafor, _reyes = json.loads(table.gm.get("export-characters").content)["characters"]
    monkeypatch.setattr(carried_portraits, "ROOM_IN_A_FILE", len(okafor["portrait"]))
    files = json.loads(table.gm.get("export-characters").content)["characters"]
    assert ["portrait" in file for file in files] == [True, False]


@pytest.mark.parametrize("portrait", ["me.png", "é", "data:image/webp;base64,UklGRgAAAABXRUJQ"])
def test_a_character_arrives_without_a_portrait_that_cannot_be_read(table, portrait):
    content = {"format": 1, "characters": [{"name": "Voss", "portrait": portrait}]}
    assert "portrait cannot be read" in text_of(preview(table.gm, file=upload(content)))
    import_characters(table.gm, file=upload(content))
    assert Character.objects.get(name="Voss").portrait is None
