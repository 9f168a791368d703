from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("sheets", "0011_notes_become_handouts")]

    operations = [migrations.DeleteModel(name="PassedNote")]
