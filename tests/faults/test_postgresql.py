"""The database goes away, wholly or in part, under a server that keeps running."""

import pytest

from campaigns.live import relay
from tests.faults.game import Game
from tests.harness import Server, missing, needs_postgres, wait_until
from tests.postgresql import FAST_SHUTDOWN, IMMEDIATE_SHUTDOWN, postgresql, program

pytestmark = needs_postgres

WORKERS = 2
LISTENERS = f"FROM pg_stat_activity WHERE application_name = '{relay.APPLICATION_NAME}'"
UNCONFIRMED_COMMITS = "FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query = 'COMMIT'"


@pytest.fixture(scope="module")
def cluster():
    try:
        program("initdb")
    except FileNotFoundError:
        missing("PostgreSQL's server")
    with postgresql() as private:
        yield private


@pytest.fixture(scope="module")
def server(cluster):
    with Server(workers=WORKERS, postgres=False, env={"DATABASE_URL": cluster.new_database()}) as running:
        yield running


@pytest.mark.parametrize("how", [FAST_SHUTDOWN, IMMEDIATE_SHUTDOWN], ids=["shutdown", "crash"])
def test_changes_wait_out_a_restart(cluster, game, how):
    with game.playing():
        for _ in range(3):
            cluster.stop(how)
            cluster.start()
            game.wait_for_answers()
    game.assert_all_is_well()


def test_while_it_is_down_every_answer_says_so(cluster, game):
    cluster.stop()
    try:
        page = game.table.get(game.player.sheet_path, game.table.player)
        health = game.table.get("/healthz", game.table.player)
        tap = game.player.send_once(game.roll())
    finally:
        cluster.start()
    for reply in (page, health, tap):
        assert (reply.status_code, "The database" in reply.text) == (503, True)


def test_cutting_the_listen_connections_leaves_no_screen_behind(game):
    with game.playing():
        for _ in range(5):
            wait_until(lambda: len(game.sql(f"SELECT pid {LISTENERS}")) == WORKERS)
            game.sql(f"SELECT pg_terminate_backend(pid, 5000) {LISTENERS}")
            game.wait_for_answers()
    game.assert_all_is_well()


def test_a_commit_whose_confirmation_is_lost_counts_once_and_reaches_every_screen(cluster):
    def await_standby(name):
        game.sql(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
        game.sql("SELECT pg_reload_conf()")

    def is_held():
        return game.sql(f"SELECT pid {UNCONFIRMED_COMMITS}")

    def tap_is_held():
        reply = game.player.post(game.step(-1))
        wait_until(lambda: reply.done() or is_held())
        return not reply.done() and reply

    # With one worker, the streams are sure to be in the process that missed the confirmation.
    with (
        Server(postgres=False, env={"DATABASE_URL": cluster.new_database()}) as server,
        Game(server) as game,
    ):
        await_standby("absent")  # commits are then made, but not confirmed
        try:
            reply = wait_until(tap_is_held)
            game.sql(f"SELECT pg_terminate_backend(pid, 5000) {UNCONFIRMED_COMMITS}")
        finally:
            await_standby("")
        wait_until(reply.done)
        assert game.player.failures
        game.assert_all_is_well()
