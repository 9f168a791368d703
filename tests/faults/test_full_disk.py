import resource
from contextlib import contextmanager

import pytest

from tests.harness import POSTGRES_URL

REFUSE_WRITES = """
CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE CONSTRAINT TRIGGER no_space AFTER INSERT ON campaigns_entry INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION no_space();
CREATE TRIGGER no_space BEFORE UPDATE ON campaigns_device FOR EACH ROW EXECUTE FUNCTION no_space();
"""


@contextmanager
def no_file_may_be_written(game):
    pid = game.server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def commits_fail_with_disk_full(game):
    game.sql(REFUSE_WRITES)
    try:
        yield
    finally:
        game.sql("DROP TRIGGER no_space ON campaigns_device")
        game.sql("DROP FUNCTION no_space CASCADE")


full_disk = commits_fail_with_disk_full if POSTGRES_URL else no_file_may_be_written


def test_changes_wait_until_there_is_room_again(game):
    with game.playing():
        for _ in range(3):
            with full_disk(game):
                game.wait_for_failures()
            game.wait_for_answers()
    game.assert_all_is_well()


def test_a_write_that_fails_says_why_and_leaves_no_trace(game):
    with full_disk(game):
        reply = game.player.send_once(game.step(-3))
    assert (reply.status_code, "disk is full" in reply.text) == (503, True)
    game.assert_all_is_well()


@pytest.mark.parametrize("first_visit_of_the_day", [False, True])
def test_sheets_can_still_be_read(server, game, first_visit_of_the_day):
    if first_visit_of_the_day:
        server.python(
            "from campaigns.models import Device\n"
            "for each in Device.objects.all():\n"
            "    data = each.get_decoded() | {'renewed': 0}\n"
            "    each.session_data = each.get_session_store_class()().encode(data)\n"
            "    each.save()"
        )
    with full_disk(game):
        assert game.open_sheet(game.table.player).hp == game.hp()
