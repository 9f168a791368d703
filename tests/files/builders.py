"""Small files of each kind."""

import json
from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from fieldsheet.convert import read

STAT_LINE = "STR 13 CON 12 DEX 9 INT 11 POW 10 CHA 8\nHP 13 WP 10 SAN 44 BREAKING POINT 40"


def actor(items=(), kind="agent", body="system", **parts):
    stats = {"str": 13, "con": 12, "dex": 9, "int": 11, "pow": 10, "cha": 8}
    usual = {
        "statistics": {name: {"value": value} for name, value in stats.items()},
        "health": {"value": 9, "max": 13},
        "wp": {"value": 10, "max": 10},
        "sanity": {"value": 44, "currentBreakingPoint": 40},
    }
    listed = [{"name": name, "type": item_type, body: fields} for item_type, name, fields in items]
    return {"name": "Zoë Muñoz", "type": kind, body: usual | parts, "items": listed}


def pdf(fields, password=None, algorithm="RC4-128"):
    writer = PdfWriter()
    writer.add_blank_page(200, 200)
    widgets = ArrayObject()
    for name, value in fields.items():
        box = name.startswith("Check Box")
        entries = {
            "/T": TextStringObject(name),
            "/FT": NameObject("/Btn" if box else "/Tx"),
            "/V": NameObject(value) if box else TextStringObject(value),
        }
        widgets.append(writer._add_object(DictionaryObject({NameObject(k): v for k, v in entries.items()})))
    if fields:
        writer.root_object[NameObject("/AcroForm")] = DictionaryObject({NameObject("/Fields"): widgets})
    if password is not None:
        writer.encrypt(password, "the publisher", algorithm=algorithm)
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def characters(content):
    return [entry.character for entry in read(as_bytes(content)).characters]


def only(content):
    """The file's one character, and its remarks as one text."""
    (entry,) = read(as_bytes(content)).characters
    return entry.character, "\n".join(entry.remarks)


def ratings(character):
    return {skill.name: skill.rating for skill in character.skills}


def rows(listed):
    return [row.model_dump(exclude_defaults=True) for row in listed]
