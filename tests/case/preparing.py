from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def upload(picture=None, kind="PNG", name="photo", **options):
    content = BytesIO()
    (picture or Image.new("RGB", (40, 30), "teal")).save(content, kind, **options)
    return SimpleUploadedFile(name, content.getvalue())


def prepare(table, title="Autopsy", **fields):
    table.gm.post("make-handout", title=title, **fields)
    return table.campaign.handouts.latest("created")
