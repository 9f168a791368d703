"""Many characters at once. Their rows gather in a hidden campaign, and one short action fetches them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any

from django.db import connection
from django.db.models import Model

from campaigns.bulk import batches, hidden
from campaigns.journal.changes import changes_to
from campaigns.journal.draft import Draft
from campaigns.journal.writing import write
from campaigns.models import Campaign, Entry, Row, Seat
from campaigns.viewer import Viewer
from rules.dice import AppDice
from screens.transfer.campaign_file.contents import in_order_of_need, references
from sheets.building import add_characters, check_fits, maker_seat
from sheets.files.schema import CharacterFile
from sheets.models import CampaignSkill, Character, Lore

MOST_UNSTAGED = 10
_SHAPING_SHEETS = (CampaignSkill, Lore)


class _Outdated(Exception):
    pass


def import_characters(authorise: Callable[[bool], Viewer], files: Sequence[CharacterFile], key: str) -> Entry:
    """`authorise` is told whether to lock the campaign. A repeated key gives the first entry."""

    def commit(act: Callable[[Draft], None]) -> Entry:
        _, rendering = write(lambda: authorise(True), act, key, lambda viewer: AppDice())
        assert rendering
        return rendering.entry

    def add(draft: Draft) -> None:
        add_characters(draft, files, maker_seat(draft), how="imported")

    while True:
        viewer = authorise(False)
        if len(files) <= MOST_UNSTAGED or Entry.objects.filter(seat=viewer.seat, key=key).exists():
            return commit(add)
        with hidden.filling() as filling:
            add(rehearsal := _Rehearsal(viewer, files, filling))
            rehearsal.stage()
            try:
                return commit(rehearsal.perform)
            except _Outdated:
                continue


class _Rehearsal(Draft):
    """A draft that keeps the rows it is given, and leaves the campaign as it is."""

    def __init__(self, viewer: Viewer, files: Sequence[CharacterFile], filling: hidden.Filling) -> None:
        super().__init__(viewer, "", AppDice())
        self._files = files
        self._filling = filling
        self._new_ids = {self.entry.id}
        self._staged: dict[Any, list[batches.Values]] = defaultdict(list)
        self._tied: dict[type[Row], list[batches.Values]] = defaultdict(list)  # to rows of the campaign

    def add_whole(self, characters: Iterable[Row], parts: Iterable[Row]) -> None:
        """The parts come first, since making them may still alter their character."""
        characters = list(characters)
        self._new_ids.update(character.id for character in characters)
        self.insert(parts)
        super().add_whole(characters, [])

    def insert(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._new_ids.add(row.id)
            if self._is_tied(row):
                self._tied[type(row)].append(batches.values_of(row))
            else:
                self._staged[type(row)].append(batches.values_of(self._set_aside(row)))

    def _is_tied(self, row: Row) -> bool:
        links = (link for link in references(type(row)) if link.related_model not in (Campaign, Seat))
        return any(
            target and target not in self._new_ids for target in (getattr(row, x.attname) for x in links)
        )

    def _set_aside(self, row: Row) -> Model:
        if not _names_its_campaign(type(row)):
            return row
        aside = copy(row)
        aside.campaign = self._filling.campaign  # type: ignore[attr-defined]
        if isinstance(aside, Character):
            aside.seat = None
        return aside

    def stage(self) -> None:
        stand_in = self._filling.campaign
        with batches.short_turn():
            seat = Seat.objects.create(campaign=stand_in)
            Entry.objects.create(id=self.entry.id, campaign=stand_in, seat=seat, seq=1)  # for marks to name
        for model in in_order_of_need():
            batches.insert(model, self._staged[model])

    def perform(self, draft: Draft) -> None:
        since = draft.campaign.entries.filter(seq__gte=self.entry.seq).values_list("changes", flat=True)
        if any(changes_to(model, changes) for changes in since for model in _SHAPING_SHEETS):
            raise _Outdated
        check_fits(draft.viewer, self._files)
        self._filling.require_intact()
        stand_in = self._filling.campaign
        if seat := maker_seat(draft):
            stand_in.characters.update(seat=seat)
        for model, rows in self._staged.items():
            if rows and _names_its_campaign(model):
                model._base_manager.filter(campaign=stand_in).update(campaign=draft.campaign)
        for model, rows in self._tied.items():
            batches.insert_now(model, rows)
        with connection.cursor() as cursor:  # Django would delete the marks too
            cursor.execute(f"DELETE FROM {Entry._meta.db_table} WHERE id = %s", [self.entry.id])
        self.entry.campaign, self.entry.seq, self.entry.key = draft.campaign, draft.entry.seq, draft.entry.key
        self.entry.created = draft.entry.created
        draft.entry = self.entry


def _names_its_campaign(model: type[Row]) -> bool:
    return any(link.related_model is Campaign for link in references(model))
