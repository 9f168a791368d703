from typing import Any

from django.db import migrations, models

from campaigns.journal.shares import shares_of

BATCH = 500
_FILL = "UPDATE campaigns_entrysubject SET changed = %s, changes = %s WHERE subject = %s AND seq = %s"


def fill(apps: Any, schema_editor: Any) -> None:
    connection = schema_editor.connection
    as_json = apps.get_model("campaigns.entrysubject")._meta.get_field("changes").get_db_prep_save
    entries = apps.get_model("campaigns.entry").objects.using(connection.alias).exclude(changes=[])
    with connection.cursor() as cursor:
        for seq, names, changes in entries.values_list("seq", "names", "changes").iterator(BATCH):
            shares = [each for each in shares_of(names, changes) if each.changed]
            cursor.executemany(
                _FILL,
                [(each.changed, as_json(each.changes, connection), each.subject, seq) for each in shares],
            )


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0011_hidden"),
        ("sheets", "0011_notes_become_handouts"),  # it rewrites entries
    ]

    operations = [
        migrations.AddField(
            model_name="entrysubject",
            name="changed",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="entrysubject",
            name="changes",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddIndex(
            model_name="entrysubject",
            index=models.Index(
                condition=models.Q(("changed__gt", "")),
                fields=["subject", "seq", "changed"],
                name="sheet_changes",
            ),
        ),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
