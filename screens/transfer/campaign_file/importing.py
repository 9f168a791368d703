"""A campaign file becomes a new campaign, whole or not at all: it is hidden until its last row is checked."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from typing import IO

from django.db import DataError, IntegrityError, transaction
from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns import games
from campaigns.bulk import batches, hidden
from campaigns.forms import one_field
from campaigns.journal.draft import Draft
from campaigns.journal.edits import CampaignImported
from campaigns.journal.shares import index_of
from campaigns.journal.writing import one_writer, write
from campaigns.models import (
    Audience,
    Campaign,
    Entry,
    EntrySubject,
    GameSession,
    Invitation,
    Role,
    Seat,
    SeatHolder,
    User,
)
from campaigns.models.row import NAME_LENGTH
from campaigns.seats import MOST_SEATS
from campaigns.viewer import Viewer
from rules.dice import AppDice
from rules.text import in_thousands
from screens.transfer.campaign_file.checking import check_entry, check_facts_fit, check_saved
from screens.transfer.campaign_file.contents import in_order_of_need
from screens.transfer.campaign_file.reading import AnyRow, Tables, damaged
from sheets.colours import give_colours
from sheets.files.schema import MOST_CHARACTERS
from sheets.models import Character

# Roughly how much of the time has passed once the file has been read, and once its rows have been saved.
_READ, _SAVED = 0.25, 0.8
_LONG_JOURNAL = 1000


def import_campaign(user: User, file: IO[bytes], key: str) -> str:
    """The new campaign's id. The importer takes the GM's seat; a repeated key gives the first result."""
    if earlier := _imported_before(user, key):
        return earlier
    size = file.seek(0, os.SEEK_END)
    with hidden.filling(_progress_key(user, key)) as filling, Tables(filling.campaign.id) as tables:
        tables.read(file, lambda: filling.report(_READ * file.tell() / size))
        gm = _checked_table(tables)
        _save(tables, filling)
        with _or_impossible(Campaign), batches.short_turn():
            gm.campaign.save(force_update=True)
        for done in check_facts_fit(gm):
            filling.report(_SAVED + (1 - _SAVED) * done)
        check_saved(gm)
        return _open(gm.campaign, user, key, filling)


def percent_imported(user: User, key: str) -> int | None:
    return hidden.percent_filled(_progress_key(user, key))


def _progress_key(user: User, key: str) -> str:
    return f"{user.id} {key}"


def _imported_before(user: User, key: str) -> str | None:
    return Entry.objects.filter(seat__holders__user=user, key=key).values_list("campaign", flat=True).first()


def _checked_table(tables: Tables) -> Viewer:
    """What the rest of Fieldsheet takes for granted and no constraint of the database says."""
    gm_seats = [seat for seat in tables.rows(Seat) if seat.role == Role.GM]
    if tables.counts[Campaign] != 1 or len(gm_seats) != 1 or gm_seats[0].removed:
        raise damaged(_("it must hold one campaign with one GM"))
    [campaign] = tables.rows(Campaign)
    campaign.last_seq = tables.counts[Entry]
    seated = sum(not seat.removed for seat in tables.rows(Seat))
    # NPCs do not count against players who add characters, or a refusal would tell how many there are.
    npcs = sum(bool(character.is_npc) for character in tables.rows(Character))
    if seated > MOST_SEATS or max(npcs, tables.counts[Character] - npcs) > MOST_CHARACTERS:
        most = {"seats": MOST_SEATS, "characters": in_thousands(MOST_CHARACTERS)}
        raise damaged(_("a campaign has at most %(seats)d seats and %(characters)s characters") % most)
    running = campaign.session_number or 0
    ended = {each.number for each in tables.rows(GameSession)}
    if ended != set(range(running - tables.counts[GameSession], running)):
        raise damaged(_("game sessions are missing"))
    if campaign.game not in games.installed():
        raise damaged(_("it is for a game that this Fieldsheet does not have"))
    for name, field in campaign.played.settings.items():
        one_field(field, {name: getattr(campaign, name)}, name)
    campaign.played.check_settings(campaign)
    return Viewer(campaign, gm_seats[0])


def _save(tables: Tables, filling: hidden.Filling) -> None:
    saved, total = count(1), tables.counts.total()

    def reported(rows: Iterable[AnyRow]) -> Iterator[AnyRow]:
        for row in rows:
            yield row
            filling.report(_READ + (_SAVED - _READ) * next(saved) / total)

    for model in in_order_of_need():
        if model is Entry:
            _save_journal(reported(tables.rows(Entry)), tables.counts[Entry])
        elif model is Character:
            give_colours(characters := list(tables.rows(Character)))
            _insert(Character, reported(characters))
        elif tables.counts[model]:
            _insert(model, reported(tables.rows(model)))


def _save_journal(entries: Iterable[Entry], length: int) -> None:
    """The entries can be read but not undone: undo would write whatever the file says was there before."""
    seen = bytearray(length + 1)
    for batch in batches.chunks(entries, batches.ROWS):
        for entry in batch:
            if not 1 <= (entry.seq or 0) <= length or seen[entry.seq]:
                raise damaged(_("entries are missing from its journal"))
            seen[entry.seq] = True
            entry.key, entry.imported = entry.id, True
            check_entry(entry)
        _insert(Entry, batch)
        _insert(EntrySubject, chain.from_iterable(map(index_of, batch)))
    if length > _LONG_JOURNAL:
        batches.after_growth(Entry, EntrySubject)


def _insert(model: type[Model], rows: Iterable[Model]) -> None:
    with _or_impossible(model):
        batches.insert(model, map(batches.values_of, rows))


@contextmanager
def _or_impossible(model: type[Model]) -> Iterator[None]:
    try:
        yield
    except (IntegrityError, DataError, OverflowError) as error:
        reason = _("one %(row)s is repeated, incomplete or impossible") % {"row": model._meta.verbose_name}
        raise damaged(reason) from error


def _open(campaign: Campaign, user: User, key: str, filling: hidden.Filling) -> str:
    with one_writer(), transaction.atomic():
        User.objects.select_for_update().get(id=user.id)
        if earlier := _imported_before(user, key):
            return earlier
        filling.reveal()
        campaign.name = _free_name(user, campaign.name)
        campaign.save(update_fields=["name"])
        seat = campaign.seats.get(role=Role.GM)
        seat.name = user.name
        seat.save()
        Invitation.objects.create(campaign=campaign)
        SeatHolder.objects.create(campaign=campaign, seat=seat, user=user)
        write(lambda: Viewer(campaign, seat), _announce, key, lambda viewer: AppDice())
    return campaign.id


def _free_name(user: User, name: str) -> str:
    taken = set(user.holdings.values_list("campaign__name", flat=True))
    numbered = (f"{name[: NAME_LENGTH - 7]} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _announce(draft: Draft) -> None:
    draft.record(CampaignImported(), audience=Audience.PUBLIC)
