"""Checks that run in a process of their own, on the site of format 1 once it has been upgraded."""

from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.test.utils import setup_test_environment

from campaigns.journal.item import Item
from campaigns.models import Campaign, Entry, Seat
from campaigns.viewer import Viewer
from rolls import calls
from rolls.models import AwaitedDie, PendingLoss, Proposal, WaitingChallenge
from sheets.models import Character, Showing
from tests.journal.indexed import assert_journal_is_indexed
from tests.released.fixtures import SITE, differences, readings
from tests.table import Person, text_of


@contextmanager
def trying():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def people_of(game):
    """Each is signed in by the cookie that their device has held since before the upgrade."""
    campaign = Campaign.objects.get(id=SITE["campaigns"][game]["id"])
    people = {}
    for name, known in SITE["campaigns"][game]["people"].items():
        character = Character.objects.filter(id=known["character"]).first()
        people[name] = Person(campaign, seat=Seat.objects.get(id=known["seat"]), character=character)
        people[name].client.cookies[SITE["cookie_name"]] = known["cookie"]
    return people


def lines_read_as_they_did():
    found = set()
    for campaign_id, readers in readings().items():
        campaign = Campaign.objects.get(id=campaign_id)
        for seat_id, read in readers.items():
            viewer = Viewer(campaign, Seat.objects.filter(id=seat_id).first())
            entries = {
                entry.id: entry for entry in viewer.entries().filter(quiet=False).select_related("seat")
            }
            assert entries.keys() == read.keys()
            for entry_id, then in read.items():
                found.update(differences(entries[entry_id], viewer, then))
                if then["undoable"] and not Item(entries[entry_id], viewer).undo_path:
                    found.add(f"{then['kind']} {then['seq']} can no longer be undone")
    assert not found, "\n".join(sorted(found)[:30])


def everyone_is_still_signed_in(people):
    for person in people.values():
        page = person.get("sheet", person.character) if person.character else person.get("panel")
        assert page.status_code == 200
    for name in "recap", "export-journal", "export-characters", "export-campaign":
        assert people["gm"].get(name).status_code == 200


def open_calls_can_be_answered(gm):
    asks = list(calls.waiting(Viewer(gm.campaign, gm.seat)))
    assert asks
    for ask in asks:
        with trying():
            assert gm.get("sheet-part", ask.character, "prompts").status_code == 200
            if hasattr(ask.character, "operative") and ask.character.operative.stunned:
                gm.post("set-detail", ask.character, "stunned")
            reply = gm.send("answer", ask.character, ask)
            assert reply.status_code == 200 or "still waits" in text_of(reply), text_of(reply)


def waiting_choices_can_be_made(gm):
    here = {"character__campaign": gm.campaign}
    for loss in PendingLoss.objects.filter(**here):
        with trying():
            gm.post("take-loss", loss.character)
            assert not PendingLoss.objects.filter(id=loss.id).exists()
    if AwaitedDie.objects.filter(**here).exists():
        with trying():
            gm.post("roll-remaining-gains")
            assert not AwaitedDie.objects.filter(**here).exists()
    for challenge in WaitingChallenge.objects.filter(**here):
        with trying():
            gm.post("finish-challenge", challenge.character, challenge)
            assert not WaitingChallenge.objects.filter(id=challenge.id).exists()
    for proposal in Proposal.objects.filter(**here):
        with trying():
            assert proposal.skill in gm.part("waiting")
            gm.post("drop-proposal", proposal.character)


def the_running_session_can_be_undone(gm):
    """Newest first, so that nothing has changed since."""
    campaign = gm.campaign
    read = readings()[campaign.id][gm.seat.id]
    undoable = [entry_id for entry_id, then in read.items() if then["undoable"]]
    assert undoable
    refused = []
    with trying():
        for entry_id in reversed(undoable):
            if not campaign.entries.get(id=entry_id).undone:
                reply = gm.send("undo", entry_id, confirmed="on")
                if not campaign.entries.get(id=entry_id).undone:
                    refused.append(f"{read[entry_id]['kind']} {read[entry_id]['seq']}: {text_of(reply)}")
        assert gm.get("panel").status_code == 200
    assert not refused, "\n".join(refused)


def passed_notes_are_handouts():
    passed = Entry.objects.filter(kind="passed-note", undone=False)
    moved = Showing.objects.values_list("seat_id", "handout__text")
    assert moved
    assert sorted(moved) == sorted((entry.fact.to, entry.fact.text) for entry in passed)


def check():
    setup_test_environment()
    assert SITE["cookie_name"] == settings.SESSION_COOKIE_NAME
    lines_read_as_they_did()
    assert_journal_is_indexed()
    passed_notes_are_handouts()
    for model in AwaitedDie, PendingLoss, Proposal, WaitingChallenge:
        assert model.objects.exists()
    for game in SITE["campaigns"]:
        people = people_of(game)
        everyone_is_still_signed_in(people)
        open_calls_can_be_answered(people["gm"])
        waiting_choices_can_be_made(people["gm"])
        the_running_session_can_be_undone(people["gm"])
