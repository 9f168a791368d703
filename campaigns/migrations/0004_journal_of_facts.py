from copy import deepcopy
from itertools import islice
from typing import Any

from django.db import migrations

from campaigns.upgrades.format_1 import rows

BATCH = 500


def upgrade(apps: Any, schema_editor: Any) -> None:
    for app in ("campaigns", "sheets", "rolls"):
        for model in apps.get_app_config(app).get_models():
            if model._meta.model_name in rows.CHANGED:
                upgrade_table(model, model.objects.using(schema_editor.connection.alias))


def upgrade_table(model: Any, table: Any) -> None:
    ids = iter(list(table.values_list("id", flat=True)))
    while batch := list(islice(ids, BATCH)):
        for old in table.filter(id__in=batch).values():
            _, new = rows.upgrade(model._meta.label_lower, deepcopy(old))
            if changed := {field: value for field, value in new.items() if value != old[field]}:
                table.filter(id=old["id"]).update(**changed)


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_journal_bookkeeping"),
        ("sheets", "0001_initial"),
        ("rolls", "0001_initial"),
    ]

    operations = [migrations.RunPython(upgrade)]
