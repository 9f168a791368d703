"""Operations, which group game sessions and what the GM prepares. One is secret until it is played."""

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.journal.changes import row_models
from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit, Notice
from campaigns.models import Audience, Campaign, GameSession, Operation
from rules.errors import Refused
from rules.text import name_key

MOST_OPERATIONS = 100


class OperationBegun(Notice):
    KIND = "operation-begun"

    name: str  # empty when play goes on outside any

    def sentence(self) -> str:
        return _("Now playing: %(name)s") % {"name": self.name} if self.name else _("Now between stories")


class Discarded(Notice):
    KIND = "discarded"

    name: str

    def sentence(self) -> str:
        return _("“%(name)s” deleted from the case file") % {"name": self.name}


FACTS = (OperationBegun, Discarded)


def chosen(campaign: Campaign, operation_id: str) -> Operation | None:
    """As a form names it: empty for none."""
    operation = campaign.operations.filter(id=operation_id).first()
    if operation_id and operation is None:
        raise Refused(_("That has been deleted since. Choose another."), "operation")
    return operation


def add(draft: Draft, name: str) -> Operation:
    if draft.campaign.operations.count() >= MOST_OPERATIONS:
        too_many = _("A campaign holds at most %(most)d of these. Delete one first.")
        raise Refused(too_many % {"most": MOST_OPERATIONS}, "name")
    operation = Operation(campaign=draft.campaign, name=name)
    _require_own_name(operation, name)
    draft.add(operation)
    draft.record_quietly(Edit(), audience=Audience.GM)
    return operation


def rename(draft: Draft, operation: Operation, name: str) -> None:
    _require_own_name(operation, name)
    draft.set(operation, name=name)
    draft.record_quietly(Edit(), audience=operation.seen_by())


def _require_own_name(operation: Operation, name: str) -> None:
    others = operation.campaign.operations.exclude(id=operation.id).values_list("name", flat=True)
    if name_key(name) in map(name_key, others):
        raise Refused(_("The case file already has “%(name)s”.") % {"name": name}, "name")


def play(draft: Draft, operation: Operation | None) -> None:
    """The running game session belongs to it, and so do those that follow."""
    draft.set(draft.campaign, operation_id=operation.id if operation else None)
    if draft.entry.changes:
        draft.record(OperationBegun(name=operation.name if operation else ""), audience=Audience.PUBLIC)


def file_session(draft: Draft, session: GameSession, operation: Operation | None) -> None:
    draft.set(session, operation_id=operation.id if operation else None)
    draft.record_quietly(Edit(), audience=Audience.PUBLIC)


def discard(draft: Draft, operation: Operation) -> None:
    """Whatever was filed under it is kept."""
    audience = operation.seen_by()
    if draft.campaign.operation_id == operation.id:
        draft.set(draft.campaign, operation_id=None)
    for model in row_models().values():
        if "operation_id" in model.journal_fields():
            for row in model._base_manager.filter(Q(operation=operation)):
                draft.set(row, operation_id=None)
    draft.remove(operation)
    draft.record(Discarded(name=operation.name), audience=audience)
