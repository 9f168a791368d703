"""A campaign file becomes a new campaign, whole or not at all."""

from itertools import chain, count

from django.db import DataError, IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns import games
from campaigns.access import signed_in
from campaigns.forms import one_field
from campaigns.journal.draft import Draft
from campaigns.journal.edits import CampaignImported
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
from screens.transfer.campaign_file.checking import check_entries, check_saved
from screens.transfer.campaign_file.reading import Rows, damaged, read_rows
from screens.transfer.campaign_file.stored_files import rows_at_once
from sheets.colours import give_colours
from sheets.files.schema import MOST_CHARACTERS
from sheets.models import Character


def import_campaign(request: HttpRequest, data: bytes, key: str) -> str:
    """The new campaign's id. The importer takes the GM's seat; a repeated key gives the first result."""
    user, rows = signed_in(request), read_rows(data)
    campaign, seat = _checked_table(rows)
    check_entries(rows[Entry])
    _close_journal(campaign, rows[Entry])
    give_colours(rows[Character])
    with one_writer(), transaction.atomic():
        User.objects.select_for_update().get(id=user.id)
        for earlier in Entry.objects.filter(seat__holders__user=user, key=key):
            return earlier.campaign_id
        campaign.name, seat.name = _free_name(user, campaign.name), user.name
        _insert(rows)
        Invitation.objects.create(campaign=campaign)
        SeatHolder.objects.create(campaign=campaign, seat=seat, user=user)
        viewer = Viewer(campaign, seat)
        check_saved(viewer, rows)
        write(lambda: viewer, _announce, key, lambda viewer: AppDice())
    return campaign.id


def _checked_table(rows: Rows) -> tuple[Campaign, Seat]:
    """What the rest of Fieldsheet takes for granted and no constraint of the database says."""
    gm_seats = [seat for seat in rows[Seat] if seat.role == Role.GM]
    if len(rows[Campaign]) != 1 or len(gm_seats) != 1 or gm_seats[0].removed:
        raise damaged(_("it must hold one campaign with one GM"))
    [campaign] = rows[Campaign]
    if sum(not seat.removed for seat in rows[Seat]) > MOST_SEATS or len(rows[Character]) > MOST_CHARACTERS:
        most = {"seats": MOST_SEATS, "characters": f"{MOST_CHARACTERS:,}"}
        raise damaged(_("a campaign has at most %(seats)d seats and %(characters)s characters") % most)
    if not _counts_up_to(len(rows[Entry]), [entry.seq for entry in rows[Entry]]):
        raise damaged(_("entries are missing from its journal"))
    if not _counts_up_to((campaign.session_number or 0) - 1, [each.number for each in rows[GameSession]]):
        raise damaged(_("game sessions are missing"))
    if campaign.game not in games.installed():
        raise damaged(_("it is for a game that this Fieldsheet does not have"))
    for name, field in campaign.played.settings.items():
        one_field(field, {name: getattr(campaign, name)}, name)
    campaign.played.check_settings(campaign)
    return campaign, gm_seats[0]


def _counts_up_to(last: int, numbers: list[int]) -> bool:
    return set(numbers) == set(range(last - len(numbers) + 1, last + 1))


def _close_journal(campaign: Campaign, entries: list[Entry]) -> None:
    """The entries can be read but not undone: undo would write whatever the file says was there before."""
    campaign.last_seq = len(entries)
    for entry in entries:
        entry.key, entry.imported = entry.id, True


def _free_name(user: User, name: str) -> str:
    taken = set(user.holdings.values_list("campaign__name", flat=True))
    numbered = (f"{name[: NAME_LENGTH - 7]} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _insert(rows: Rows) -> None:
    try:
        for model, table in rows.items():
            model._base_manager.bulk_create(table, batch_size=rows_at_once(model))
    except (IntegrityError, DataError, OverflowError) as error:
        reason = _("one %(row)s is repeated, incomplete or impossible") % {"row": model._meta.verbose_name}
        raise damaged(reason) from error
    EntrySubject.objects.bulk_create(
        EntrySubject(entry=entry, subject=subject, seq=entry.seq)
        for entry in rows[Entry]
        for subject in entry.names
    )


def _announce(draft: Draft) -> None:
    draft.record(CampaignImported(), audience=Audience.PUBLIC)
