from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0012_shares_of_entries"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("follows__gt", "")),
                fields=["campaign", "kind", "follows", "seq"],
                name="sequels",
            ),
        ),
    ]
