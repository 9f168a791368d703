from typing import Any

from django.db import migrations
from django.db.models import Q

from campaigns.upgrades.format_1 import passed_notes


def move_in(apps: Any, schema_editor: Any) -> None:
    def table(label: str) -> Any:
        return apps.get_model(label).objects.using(schema_editor.connection.alias)

    entries = table("campaigns.entry")
    concerned = entries.filter(Q(kind__in=["passed-note", "undo"]) | Q(kind="edit", quiet=True))
    tables = {
        "entry": [entry for entry in concerned.values().iterator() if "passednote" in str(entry)],
        "passednote": list(table("sheets.passednote").values("id")),
        "character": list(table("sheets.character").values("id")),
        "gamesession": list(table("campaigns.gamesession").values()),
    }
    passed_notes.move_in(tables)
    for entry in tables["entry"]:
        entries.filter(id=entry["id"]).update(data=entry["data"], changes=entry["changes"])
    for label in ("campaigns.handout", "sheets.showing", "sheets.receipt"):
        for values in tables.get(label.partition(".")[2], []):
            table(label).create(**values)


class Migration(migrations.Migration):
    dependencies = [("sheets", "0010_showings")]

    operations = [migrations.RunPython(move_in)]
