"""Format 1 kept a passed note as a row until it was read, then only in the journal. Each is a handout now.

This step needs several tables at once, so it follows the one that upgrades each row.
"""

import hashlib
from string import ascii_lowercase

from campaigns.upgrades.format_1.old import Values

Tables = dict[str, list[Values]]
_ROW = "passednote"


def concerns(name: str, values: Values) -> bool:
    if name != "entry":
        return name in (_ROW, "character", "gamesession")
    quoted = values["data"]["of"].get("changes", []) if values["kind"] == "undo" else []
    return any(change["row"] == _ROW for change in [*values["changes"], *quoted])


def move_in(tables: Tables) -> None:
    """It reads the characters, game sessions and entries, and rewrites the entries' changes."""
    waiting = {note["id"] for note in tables.pop(_ROW, [])}
    characters = {character["id"] for character in tables.get("character", [])}
    for entry in tables.get("entry", []):
        if entry["kind"] == "undo" and "changes" in (quoted := entry["data"]["of"]):
            quoted["changes"] = [change for change in quoted["changes"] if change["row"] != _ROW]
        notes = [change["after"] for change in entry["changes"] if change["row"] == _ROW and change["after"]]
        entry["changes"] = [change for change in entry["changes"] if change["row"] != _ROW]
        if entry["kind"] != "passed-note" or entry["undone"]:
            continue
        for note in notes:
            if note["character_id"] in characters:
                _add_handout(tables, entry, note, was_read=note["id"] not in waiting)


def _add_handout(tables: Tables, entry: Values, note: Values, was_read: bool) -> None:
    shared = {"campaign_id": entry["campaign_id"], "created": entry["created"]}
    handout = {"id": note["id"], "text": note["text"], "verbatim": True}
    showing = {
        "id": _id_from(note["id"], "showing"),
        "handout_id": note["id"],
        "character_id": note["character_id"],
        "seat_id": note["seat_id"],
        "session": _session_of(tables, entry),
    }
    for row, values in ("handout", handout), ("showing", showing):
        tables.setdefault(row, []).append(values | shared)
        change = {"row": row, "id": values["id"], "field": "", "before": None, "after": values}
        entry["changes"].append(change | {"name": "", "subject": "", "audience": "gm"})
    if was_read:
        receipt = {"character_id": note["character_id"], "disclosure": showing["id"], "read": True}
        tables.setdefault("receipt", []).append(receipt | {"id": _id_from(note["id"], "receipt")})


def _session_of(tables: Tables, entry: Values) -> int:
    ended = [each for each in tables.get("gamesession", []) if each["campaign_id"] == entry["campaign_id"]]
    return 1 + sum(each["last_seq"] < entry["seq"] for each in ended)


def _id_from(old_id: str, row: str) -> str:
    digest = hashlib.sha256(f"{row} {old_id}".encode()).digest()
    return "".join(ascii_lowercase[byte % 26] for byte in digest[:12])
