"""Sign-ins move from Django's own table to one that knows their accounts."""

import json
import zlib
from typing import Any

from django.core.signing import b64_decode
from django.db import migrations


def account_of(session_data: str) -> str | None:
    """Not checked against the secret, which a host who is moving may not have copied over yet."""
    payload = session_data.partition(":")[0]
    try:
        raw = b64_decode(payload.removeprefix(".").encode())
        return json.loads(zlib.decompress(raw) if payload.startswith(".") else raw).get("_auth_user_id")
    except (ValueError, zlib.error):
        return None


def move_sessions(apps: Any, schema_editor: Any) -> None:
    device = apps.get_model("campaigns", "Device")
    sessions = apps.get_model("sessions", "Session").objects.all()
    users = {str(user.id): user for user in apps.get_model("campaigns", "User").objects.all()}
    device.objects.bulk_create(
        device(**session, user=users.get(str(account_of(session["session_data"]))))
        for session in sessions.values()
    )
    sessions.delete()


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0006_devices"), ("sessions", "0001_initial")]

    operations = [migrations.RunPython(move_sessions, migrations.RunPython.noop)]
