"""Entries hold free-form data that only their own kind understands, so the way to check it is to read it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest

from campaigns.journal.item import Item
from campaigns.journal.kinds import listed_changes
from campaigns.models import Seat
from campaigns.viewer import Viewer
from rules.errors import Refused
from screens.screen import Screen
from screens.transfer.campaign_file.contents import carried_models
from screens.transfer.campaign_file.reading import damaged
from sheets.access import playable
from sheets.exporting import character_files
from sheets.models import CharacterRow


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError):
        raise  # the database's fault, not the file's
    except Exception as error:
        raise damaged(f"{what} cannot be read") from error


def try_pages(request: HttpRequest, gm: Viewer) -> None:
    screens = gm.campaign.played
    _try_journal(gm)
    with _reading("one of its characters"):
        character_files(gm, playable(gm))
        for character_id in _at_the_table(gm):
            _try_parts(screens.sheet(gm, character_id, request))
    with _reading("the state of its table"):
        _try_parts(screens.panel(gm, request=request))
    recap = screens.recap(gm, request=request)
    for session in recap.sessions:
        with _reading(f"game session {session.number}"):
            recap.evenings_of(session)
    with _reading("its recap"):
        recap.respond()


def _try_journal(gm: Viewer) -> None:
    campaign = gm.campaign
    player_of_all = Viewer(campaign, Seat(campaign=campaign))
    player_of_all.owned = frozenset(campaign.characters.values_list("id", flat=True))
    viewers = gm, player_of_all, Viewer(campaign, None)
    for entry in campaign.entries.select_related("seat").iterator():
        with _reading(f"entry {entry.seq} of its journal"):
            ", ".join(entry.names.values())
            listed_changes(entry, gm)
            for viewer in viewers:
                if viewer.may_see_entry(entry):
                    line = Item(entry, viewer).line
                    " ".join([line.what, line.who, line.outcome, *line.small_print])


def _at_the_table(gm: Viewer) -> set[str]:
    """The characters whose page shows more than a character file has: calls, awaited dice and the like."""
    found = set(playable(gm).exclude(seat=None).values_list("id", flat=True))
    for model, lookup in carried_models().items():
        if issubclass(model, CharacterRow) and model._meta.app_label == "rolls":
            found.update(row.character_id for row in model._base_manager.filter(**{lookup: gm.campaign.id}))
    return found


def _try_parts(screen: Screen) -> None:
    for name in screen.parts:
        with suppress(Http404, Refused):  # a part that needs a question, such as which skill to compare
            screen.part(name)
