from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

from django.apps.registry import Apps
from django.db import migrations, models

COLOURS = ["teal", "rust", "violet", "olive", "blue", "rose", "gold", "green", "plum"]


def colour_the_parties(apps: Apps, schema_editor: object) -> None:
    characters = apps.get_model("sheets", "Character").objects.filter(is_npc=False)
    colours: dict[str, Iterator[str]] = defaultdict(lambda: cycle(COLOURS))
    for row_id, campaign_id in list(characters.order_by("retired", "name").values_list("id", "campaign")):
        characters.filter(id=row_id).update(colour=next(colours[campaign_id]))


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="colour",
            field=models.CharField(
                blank=True,
                choices=[
                    ("teal", "Teal"),
                    ("rust", "Rust"),
                    ("violet", "Violet"),
                    ("olive", "Olive"),
                    ("blue", "Blue"),
                    ("rose", "Rose"),
                    ("gold", "Gold"),
                    ("green", "Green"),
                    ("plum", "Plum"),
                ],
                default="",
                max_length=8,
            ),
        ),
        migrations.RunPython(colour_the_parties, migrations.RunPython.noop),
    ]
