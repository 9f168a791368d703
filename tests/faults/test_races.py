"""Requests that arrive together, or again."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

from tests.faults.device import Letter
from tests.faults.game import STARTING_HP
from tests.harness import PATIENCE_SECONDS

ROUNDS = 10


def together(*sendings):
    """Sends each device's letter at the same moment, past its outbox."""
    start = threading.Barrier(len(sendings))

    def send(device, letter):
        start.wait()
        return device.send_once(letter)

    with ThreadPoolExecutor(len(sendings)) as pool:
        return list(pool.map(send, *zip(*sendings, strict=True)))


def test_one_key_sent_many_times_at_once_gets_one_result(game):
    for _ in range(ROUNDS):
        for letter in (game.roll(), game.step(-1)):
            replies = together(*[(game.player, letter)] * 6)
            replies.append(game.player.post(letter).result(PATIENCE_SECONDS))
            assert len({(reply.headers["Fieldsheet-Entry"], reply.text) for reply in replies}) == 1
    game.assert_all_is_well()


def test_the_gms_three_and_the_players_one_both_count(game):
    for _ in range(ROUNDS):
        for reply in [game.gm.post(game.step(-3)), game.player.post(game.step(-1))]:
            reply.result(PATIENCE_SECONDS)
    game.assert_all_is_well()
    assert game.player.hp == STARTING_HP - 4 * ROUNDS


def test_ending_a_session_twice_at_once_improves_once(game):
    search = f"SELECT value FROM sheets_rating WHERE character_id = '{game.character_id}' AND key = 'search'"
    for number in range(1, ROUNDS + 1):
        [(before,)] = game.sql(search)
        game.player.post(game.roll(dice=98)).result(PATIENCE_SECONDS)
        replies = together(*[(game.gm, Letter("improve", {"number": number})) for _ in range(2)])
        ended, refused = sorted(replies, key=lambda reply: reply.status_code)
        assert (refused.status_code, refused.text) == (422, f"Session {number} has already ended.")
        [(after,)] = game.sql(search)
        assert re.findall(r"Search (\d+),.*?now (\d+)", ended.text)[0] == (str(before), str(after))
    game.assert_every_screen_equals_the_database()


def test_a_tap_sent_again_after_a_reload_keeps_its_place_in_the_journal(game):
    unanswered = game.roll()
    game.player.send_once(unanswered)
    game.gm.post(game.roll()).result(PATIENCE_SECONDS)
    reloaded = game.open_sheet(game.table.player)
    reloaded.post(unanswered).result(PATIENCE_SECONDS)
    game.assert_all_is_well()
