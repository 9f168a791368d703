"""The parts of a campaign file that no column's type describes: facts, changes and other JSON."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import IntegerField
from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from campaigns.bulk import batches
from campaigns.journal.changes import Change, row_models
from campaigns.models import Entry, Seat
from campaigns.viewer import Viewer
from rolls import calls
from rolls.models import Ask
from rules.errors import Refused
from screens.transfer.campaign_file.contents import carried_models
from screens.transfer.campaign_file.reading import MALFORMED, damaged
from sheets.access import playable
from sheets.exporting import character_files_in_turn

_NAMES = TypeAdapter(dict[str, str])
_CHANGES = TypeAdapter(list[Change])


@contextmanager
def _or_damaged(reason: str) -> Iterator[None]:
    try:
        yield
    except (*MALFORMED, ObjectDoesNotExist, Refused) as error:
        raise damaged(reason) from error


def _unreadable(entry: Entry) -> str:
    return _("entry %(number)d of its journal cannot be read") % {"number": entry.seq}


def check_entry(entry: Entry) -> None:
    with _or_damaged(_unreadable(entry)):
        _NAMES.validate_python(entry.names, strict=True)
        for change in _CHANGES.validate_python(entry.changes, strict=True):
            _check_change(change)
        entry.data = entry.fact.model_dump(mode="json")


def _check_change(change: Change) -> None:
    if not change["field"]:
        return
    field = row_models()[change["row"]].journal_fields()[change["field"]]
    for value in change["before"], change["after"]:
        if isinstance(field, IntegerField) and type(value) is not int and not (value is None and field.null):
            raise ValueError(f"{value!r} is not a whole number")


def check_saved(gm: Viewer) -> None:
    """What can be judged only once the rows can find each other."""
    with _or_damaged(_("one of its characters cannot be read")):
        for _file in character_files_in_turn(gm, playable(gm)):
            pass
    with _or_damaged(_("one of its calls cannot be read")):
        asks = Ask.objects.filter(character__campaign=gm.campaign)
        for ask in asks.select_related("call", "character__operative").iterator(batches.ROWS):
            calls.check(ask, gm)
    for model, check in gm.campaign.played.row_checks.items():
        with _or_damaged(_("one %(row)s cannot be read") % {"row": model._meta.verbose_name}):
            for row in model._base_manager.filter(**{carried_models()[model]: gm.campaign.id}):
                check(row)


def check_facts_fit(gm: Viewer) -> Iterator[float]:
    """A fact of the right types may still speak of something that its entry lacks. Yields the share done."""
    campaign = gm.campaign
    player_of_all = Viewer(campaign, Seat(campaign=campaign))
    player_of_all.owned = frozenset(campaign.characters.values_list("id", flat=True))
    for passed in range(0, campaign.last_seq, batches.ROWS):
        for entry in campaign.entries.filter(seq__gt=passed, seq__lte=passed + batches.ROWS):
            with _or_damaged(_unreadable(entry)):
                for viewer in gm, player_of_all:
                    if viewer.may_see_entry(entry):
                        entry.fact.describe(entry, viewer)
        yield passed / campaign.last_seq
