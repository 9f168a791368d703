"""Changes that waited on a device."""

from campaigns.models import Entry
from tests.table import text_of

HOUR = 3_600_000


def lose_hp(person, waited, key="tap"):
    headers = {"HX-Request": "true", "Idempotency-Key": key, "Fieldsheet-Waited": str(waited)}
    path = person.path("change-resource", person.character)
    return person.client.post(path, {"resource": "HP", "step": -1}, headers=headers)["Fieldsheet-Reply"]


def test_a_tap_from_before_the_session_ended_is_held_back_unless_it_has_counted_already(table):
    assert lose_hp(table.okafor, HOUR, "counted") == "fragments"
    table.gm.post("improve", number=1)
    entries = Entry.objects.count()
    assert lose_hp(table.okafor, HOUR) == "stale"
    assert lose_hp(table.okafor, HOUR, "counted") == "fragments"
    assert Entry.objects.count() == entries
    assert lose_hp(table.okafor, 0) == "fragments"
    assert Entry.objects.count() == entries + 1


def test_a_tap_from_hours_ago_is_held_back_even_if_nobody_ended_the_session(table):
    assert lose_hp(table.okafor, 4 * HOUR) == "stale"
    assert lose_hp(table.okafor, "9" * 5000) == "stale"


def test_more_dice_than_the_roll_takes_are_refused(table):
    okafor = table.okafor
    reply = okafor.send(
        "roll-loose", okafor.character, expression="2d6", dice=[1, 2, 3], dice_typed_ahead="on"
    )
    assert "takes 2 dice, and you typed 3" in text_of(reply)


def test_two_people_writing_up_wounds_lose_neither_line(table):
    okafor = table.okafor
    okafor.post("set-detail", okafor.character, "wounds", value="Cut hand")
    table.gm.post("set-detail", okafor.character, "wounds", value="Cut hand\nFever", base="Cut hand")
    okafor.post("set-detail", okafor.character, "wounds", value="Cut left hand", base="Cut hand")
    assert "Cut left hand Fever" in okafor.part("body")
