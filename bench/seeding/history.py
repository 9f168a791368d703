"""A long journal: one game session really played, copies of it, and a last one that is still running."""

import random
from copy import copy
from functools import partial

from campaigns.journal.draft import Draft
from campaigns.journal.shares import index_of
from campaigns.journal.writing import write_as
from campaigns.models import Campaign, Entry, EntrySubject, GameSession, Seat, new_id
from games.percentile.skills import improvement, rolling
from games.pool.challenges import challenges, sessions
from rolls.models import WaitingChallenge
from rules.dice import AppDice
from sheets import resources
from sheets.models import Character, Resource

ACTIONS_A_SESSION = 200
SKILLS = ["search", "alertness", "firearms", "athletics", "persuade", "stealth"]


def play(gm: Seat, entries: int) -> None:
    """Leaves the journal with at least `entries`, and less than one game session more."""
    chance = random.Random(1)
    campaign = gm.campaign
    campaign.refresh_from_db()
    seated_at = campaign.last_seq
    _play_session(gm, chance)
    if campaign.game == "percentile":
        write_as(gm, partial(improvement.end_session, number=1, dice=AppDice(chance)))
    else:
        write_as(gm, lambda draft: sessions.end_session(draft, 1, []))
    campaign.refresh_from_db()
    played = list(campaign.entries.filter(seq__gt=seated_at).order_by("seq"))
    while campaign.last_seq + ACTIONS_A_SESSION < entries:
        _repeat(campaign, played)
    campaign.save()
    _play_session(gm, chance)
    for waiting in WaitingChallenge.objects.filter(character__campaign=campaign):
        write_as(gm, partial(challenges.finish, row=waiting, chosen=[]))


def _play_session(gm: Seat, chance: random.Random) -> None:
    party = list(gm.campaign.characters.filter(is_npc=False).order_by("name"))
    for turn in range(ACTIONS_A_SESSION):
        character = party[turn % len(party)]
        act = _change_resource if chance.random() < 0.2 else partial(_roll, skill=chance.choice(SKILLS))
        write_as(character.seat or gm, partial(act, character_id=character.id), AppDice(chance))


def _change_resource(draft: Draft, character_id: str) -> None:
    resource = Resource.objects.filter(character=character_id).earliest("position")
    step = -1 if resource.current == resource.maximum else 1
    resources.change(draft, [resource.character], resource.name, step)


def _roll(draft: Draft, character_id: str, skill: str) -> None:
    character = Character.objects.get(id=character_id)
    if draft.campaign.game == "percentile":
        rolling.roll(draft, character, skill)
    elif waiting := character.waiting_challenges.first():
        challenges.finish(draft, waiting, [])
    else:
        challenges.roll(draft, [character], challenges.Terms("Rigging", 2))


def _repeat(campaign: Campaign, played: list[Entry]) -> None:
    """`played` ends with the entry that ended its game session."""
    copies = [copy(entry) for entry in played]
    for seq, entry in enumerate(copies, campaign.last_seq + 1):
        entry.id, entry.key, entry.seq = new_id(), new_id(), seq
    Entry.objects.bulk_create(copies)
    EntrySubject.objects.bulk_create(row for entry in copies for row in index_of(entry))
    ending = copies[-1].seq
    GameSession.objects.create(
        campaign=campaign,
        number=campaign.session_number,
        first_seq=campaign.session_first_seq,
        last_seq=ending - 1,
    )
    campaign.session_number += 1
    campaign.session_first_seq = campaign.last_seq = ending
