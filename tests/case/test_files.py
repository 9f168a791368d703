import struct
import zlib
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from campaigns.files import pictures, store, uploads
from campaigns.models import StoredFile
from rules.errors import Refused
from tests.case.preparing import prepare, upload
from tests.transfer.moving import import_campaign, send_campaign

PDF = b"%PDF-1.4\n<script>alert(1)</script>"


def stored(file):
    return Image.open(BytesIO(uploads.picture_or_pdf(file).content))


def fetch(person, handout):
    return person.get("attachment", handout.attachments.first())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_picture_is_turned_upright_and_loses_its_metadata(kind):
    sideways = Image.new("RGB", (96, 64), "white")
    sideways.paste("black", (0, 0, 48, 64))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Gwen"
    file = uploads.picture_or_pdf(upload(sideways, kind, exif=exif.tobytes()))
    picture = Image.open(BytesIO(file.content)).convert("L")
    assert picture.size == (file.width, file.height) == (64, 96)
    assert picture.getpixel((32, 10)) < 30 < 220 < picture.getpixel((32, 86))
    assert b"Gwen" not in file.content
    assert b"EXIF" not in file.content


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("1", "PNG"), ("P", "PNG"), ("LA", "PNG"), ("I;16", "PNG"), ("CMYK", "JPEG"), ("L", "JPEG")],
)
def test_any_kind_of_pixel_is_resized(mode, kind):
    assert stored(upload(Image.new(mode, (4096, 20)), kind)).size == (2048, 10)


def test_a_large_picture_is_put_together_from_its_strips():
    tall = Image.linear_gradient("L").resize((30, 4500))
    picture = pictures.upright(upload(tall))
    greys = [picture.getpixel((5, row))[0] for row in range(picture.height)]
    assert all(abs(grey - row / 8) < 3 for row, grey in enumerate(greys))


def test_each_format_has_its_own_limit(monkeypatch):
    monkeypatch.setitem(pictures.MOST_MEGAPIXELS, "WEBP", 0)
    picture = Image.new("RGB", (64, 48))
    assert stored(upload(picture, "PNG")).size == (64, 48)
    with pytest.raises(Refused, match="too large"):
        stored(upload(picture, "WEBP"))


def test_large_files_are_saved_ahead_and_go_again_if_the_action_is_refused(table):
    def large():
        return [SimpleUploadedFile("x.pdf", PDF + bytes(store.SAVED_AHEAD_BYTES)) for _ in range(2)]

    assert table.gm.refused("make-handout", title="x" * 1000, files=large())
    assert not StoredFile.objects.exists()
    assert prepare(table, files=large()).attachments.count() == StoredFile.objects.count() == 2


def test_a_jpeg_may_be_larger_only_as_cameras_write_it(monkeypatch):
    monkeypatch.setitem(pictures.MOST_MEGAPIXELS, "JPEG", 0)
    photo = Image.new("RGB", (64, 48))
    assert stored(upload(photo, "JPEG")).size == (64, 48)
    assert stored(upload(photo, "MPO", save_all=True, append_images=[photo])).size == (64, 48)
    with pytest.raises(Refused, match="too large"):
        stored(upload(photo, "JPEG", progressive=True))


def test_a_vast_picture_is_refused_by_its_header():
    content = bytearray(upload().read())
    content[16:24] = struct.pack(">II", 60_000, 60_000)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    with pytest.raises(Refused, match="60000 × 60000 is over 52 megapixels"):
        stored(SimpleUploadedFile("vast.png", bytes(content)))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_picture_that_was_cut_short_is_refused(kind):
    whole = upload(Image.effect_noise((64, 64), 60).convert("RGB"), kind).read()
    for length in (0, 12, 40, len(whole) // 2):
        with pytest.raises(Refused, match="“cut” is not a picture"):
            stored(SimpleUploadedFile("cut", whole[:length]))


def test_a_page_is_no_picture_whatever_it_is_called(table):
    drawing = SimpleUploadedFile("map.png", b"<svg onload='alert(1)'/>", "image/png")
    assert "map.png" in table.gm.refused("make-handout", title="Map", files=[drawing])


def test_a_pdf_is_only_ever_a_download(table):
    response = fetch(
        table.gm, prepare(table, 'A "report"', files=[SimpleUploadedFile("x.html", PDF, "text/html")])
    )
    assert (response.content, response["Content-Type"]) == (PDF, "application/pdf")
    assert response["Content-Disposition"].startswith("attachment")
    assert response["X-Content-Type-Options"] == "nosniff"
    assert "sandbox" in response["Content-Security-Policy"]


def test_a_full_campaign_says_so_and_deleting_makes_room(table, monkeypatch):
    monkeypatch.setattr(store, "MOST_CAMPAIGN_MB", 1)

    def large():
        return [SimpleUploadedFile("x.pdf", PDF + bytes(600_000))]

    first = prepare(table, files=large())
    assert "may take 1 MB" in table.gm.refused("make-handout", title="More", files=large())
    deleted = table.gm.post("delete-handout", first)
    prepare(table, files=large())
    assert "nothing was undone" in table.gm.refused("undo", deleted["Fieldsheet-Entry"])


def test_undo_brings_a_picture_back_and_an_unused_one_goes_in_time(table):
    handout = prepare(table, files=[upload()])
    before = fetch(table.gm, handout).content
    table.gm.undo(table.gm.post("delete-handout", handout))
    assert fetch(table.gm, handout).content == before
    kept = prepare(table, files=[upload()])
    table.gm.post("delete-handout", handout)
    assert len(table.gm.get("export-campaign").json()["campaign"]["storedfile"]) == 1
    for number in (1, 2):
        table.gm.post("improve", number=number)
    assert StoredFile.objects.get() == kept.attachments.get().file


def test_a_campaign_file_carries_the_bytes(table):
    handout = prepare(table, files=[upload(), SimpleUploadedFile("x.pdf", PDF)])
    file = table.gm.get("export-campaign").json()
    copy = import_campaign(table.stranger, file)
    picture, pdf = copy.campaign.handouts.get().attachments.all()
    assert copy.get("attachment", picture).content == fetch(table.gm, handout).content
    assert copy.get("attachment", pdf).content == PDF
    file["campaign"]["storedfile"][0]["media_type"] = "text/html"
    assert send_campaign(table.stranger, file).status_code == 422


def test_a_deleted_campaign_takes_its_files_along(table):
    table.gm.post("show-handout", prepare(table, files=[upload()]))
    table.campaign.delete()
    assert not StoredFile.objects.exists()
