"""Signing out at a real server, and sign-ins from before devices were listed."""

from contextlib import closing

import httpx

from tests.harness import PATIENCE_SECONDS, Server
from tests.released.fixtures import FOLDER, SITE
from tests.server.commands import succeed

SECOND_SIGN_IN = """
from django.conf import settings
from django.test import Client
from campaigns.models import Device, User
client = Client()
client.force_login(User.objects.get(holdings__seat="%s"))
key = client.session.session_key
print(f"{settings.SESSION_COOKIE_NAME}={key}", Device.objects.get(session_key=key).tag)
"""


def test_the_stream_of_a_device_that_is_signed_out_ends_at_once(server, remote_table):
    table = remote_table
    lost, tag = server.python(SECOND_SIGN_IN % table.seat_id).split()
    stream = table.listen(lost)
    table.act(f"seat/{table.seat_id}/sign-out", device=tag)
    stream.until_it_ends()
    assert table.get(f"/c/{table.id}/stream", lost).status_code == 302
    table.listen(table.player).close()


NEVER_EXPIRE = """
from django.utils import timezone
from campaigns.models import Device
Device.objects.update(expire_date=timezone.now() + timezone.timedelta(days=365))
"""


def test_sign_ins_of_the_first_release_work_and_are_listed():
    campaign = SITE["campaigns"]["percentile"]
    gm, okafor = campaign["people"]["gm"], campaign["people"]["okafor"]

    def get(person, path):
        cookies = {"Cookie": f"{SITE['cookie_name']}={person['cookie']}"}
        return httpx.get(f"{server.url}/c/{campaign['id']}/{path}", headers=cookies, timeout=PATIENCE_SECONDS)

    with closing(Server()) as server:
        succeed(server, "restore", FOLDER / "site.sqlite3.gz")  # before the secret is copied over
        server.env["FIELDSHEET_SECRET_KEY"] = SITE["secret_key"]
        server.python(NEVER_EXPIRE)
        server.start()
        seats = get(gm, "panel/part/seats").text
        assert "A browser" in seats.partition(f"seat-{okafor['seat']}")[2].partition("</ul>")[0]
        assert get(okafor, "older").status_code == 200
