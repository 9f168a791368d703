"""Phones that stop sending or reading in the middle, without hanging up."""

import json
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from campaigns.live.outlet import MOST_WAITING_BYTES
from fieldsheet.server.lanes import THREADS
from screens.case.views import PASSED_NOTE_LENGTH
from tests.faults.device import SMALL_WINDOW
from tests.harness import PATIENCE_SECONDS

KERNEL_SEND_BUFFER_BYTES = int(Path("/proc/sys/net/ipv4/tcp_wmem").read_text().split()[-1])


def connect(game):
    connection = HTTPConnection("127.0.0.1", game.server.port, timeout=PATIENCE_SECONDS)
    connection.connect()
    connection.sock.setsockopt(*SMALL_WINDOW)
    return game.enter_context(closing(connection))


def start_upload(game, letter):
    """Sends all but the last byte. Returns the connection and that byte."""
    body = urlencode(letter.values).encode()
    headers = game.player.headers | {
        "Idempotency-Key": letter.key,
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": len(body),
    }
    connection = connect(game)
    connection.request("POST", f"/c/{game.table.id}/{letter.path}", body[:-1], headers)
    return connection, body[-1:]


def pass_notes(game, total_bytes):
    """Long notes to the player. Escaped, a quotation mark takes four bytes or more, streamed or exported."""
    for _ in range(total_bytes // (4 * PASSED_NOTE_LENGTH)):
        game.gm.post(game.on_sheet("pass-note", text='"' * PASSED_NOTE_LENGTH)).result(PATIENCE_SECONDS)


def test_a_stalled_stream_holds_nobody_up_and_is_dropped_and_catches_up(game):
    stalled = game.open_sheet(game.table.gm)  # whose journal shows the notes in full
    stalled.reading.clear()
    pass_notes(game, KERNEL_SEND_BUFFER_BYTES + MOST_WAITING_BYTES)
    game.player.post(game.step(-3)).result(PATIENCE_SECONDS)
    stalled.reading.set()
    game.assert_all_is_well()
    assert stalled.connections > 1


def test_stalled_downloads_hold_nobody_up_and_can_be_finished(server, game):
    pass_notes(game, KERNEL_SEND_BUFFER_BYTES)
    downloads = []
    for _ in range(server.workers * THREADS + 1):
        connection = connect(game)
        connection.request("GET", f"/c/{game.table.id}/export/campaign", headers=game.gm.headers)
        downloads.append(connection.getresponse())
    assert min(download.length for download in downloads) > KERNEL_SEND_BUFFER_BYTES
    with game.playing():
        game.wait_for_answers()
    game.assert_all_is_well()
    assert json.load(downloads[0])


def test_an_upload_that_ends_after_its_own_retry_counts_once(game):
    letter = game.step(-12)
    with game.playing():
        connection, rest = start_upload(game, letter)
        retried = game.player.post(letter).result(PATIENCE_SECONDS)
        connection.send(rest)
        assert connection.getresponse().headers["Fieldsheet-Entry"] == retried.headers["Fieldsheet-Entry"]
    game.assert_all_is_well()


def test_an_upload_cut_short_changes_nothing(game):
    with game.playing():
        connection, _ = start_upload(game, game.step(-12))  # what arrives would read as -1
        game.wait_for_answers()
        connection.close()
    game.assert_all_is_well()
