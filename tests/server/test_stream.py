import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from fieldsheet.server.lanes import THREADS
from tests.server.table import Table, entry_ids


def test_entries_written_side_by_side_arrive_once_each_in_the_journals_order(server, remote_table):
    table = remote_table
    early = table.listen(table.player)
    with ThreadPoolExecutor(6) as pool:
        writes = [pool.submit(table.act_in_public) for _ in range(30)]
        late = table.listen(table.player)
        assert len({write.result() for write in writes}) == 30
    last = table.act_in_public()
    journal = server.python(
        "from campaigns.models import Entry\n"
        f"print(*Entry.objects.filter(campaign='{table.id}').order_by('seq').values_list('id', flat=True))"
    )
    for stream in (early, late):
        assert entry_ids(stream.replay + stream.until(last)) == journal.split()


def test_a_secret_sends_a_player_nothing_but_the_usual_heartbeat(remote_table):
    table = remote_table
    gm, player = table.listen(table.gm), table.listen(table.player)
    secret = table.act_in_secret()
    assert entry_ids(gm.until(secret)) == [secret]
    assert player.until("ping") == ["event: ping\ndata:"]


def test_a_stream_takes_up_from_its_cursor_and_is_never_compressed(remote_table):
    table = remote_table
    seen, missed = table.act_in_public(), table.act_in_public()
    stream = table.listen(table.player, cursor=seen)
    assert entry_ids(stream.replay) == [missed]
    assert not {"content-encoding", "content-length"} & set(stream.response.headers)


def test_removing_a_seat_ends_its_stream_for_good(remote_table):
    table = remote_table
    stream = table.listen(table.player)
    table.act(f"seat/{table.seat_id}/remove")
    assert entry_ids(stream.until_it_ends()) == []
    assert table.get(f"/c/{table.id}/stream", table.player).status_code == 404


def test_the_gm_hears_when_a_player_comes_and_goes(remote_table):
    table = remote_table
    gm = table.listen(table.gm)
    player = table.listen(table.player)
    assert entry_ids(gm.until("presence")) == []
    player.close()
    assert entry_ids(gm.until("presence")) == []


def test_stalled_uploads_and_open_streams_hold_no_thread(server, remote_table):
    with ExitStack() as stack:
        for _ in range(THREADS + 1):
            stack.callback(remote_table.listen(remote_table.player).close)
            upload = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            upload.sendall(b"POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999\r\n\r\na=")
        assert httpx.get(f"{server.url}/healthz", timeout=20).text == "ok\n"


@pytest.mark.parametrize("declared", [True, False])
def test_a_body_over_the_limit_is_refused(server, declared):
    chunks = [b"x" * 2**20] * 13
    response = httpx.post(f"{server.url}/sign-in/", content=b"".join(chunks) if declared else iter(chunks))
    assert (response.status_code, "12 MB" in response.text) == (413, True)


def test_a_campaign_import_may_be_larger(server):
    assert httpx.post(f"{server.url}/import/", content=b"x" * 13 * 2**20).status_code != 413


def test_ctrl_c_ends_open_streams_and_stops_without_complaint(idle):
    table = Table(idle.start())
    streams = [table.listen(table.gm), table.listen(table.player)]
    assert idle.stop() == 0
    assert [entry_ids(stream.until_it_ends()) for stream in streams] == [[], []]
    assert idle.output.endswith("(Ctrl-C stops it)\n")
