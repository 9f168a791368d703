"""Undoing a revision puts back what it changed. Sheets and calls that were made since must follow too."""

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.draft import Draft
from campaigns.models import Campaign, Entry, Row
from games.pool.challenges.asking import revise_waiting
from games.pool.challenges.clues import revise_clues
from games.pool.universe.facts import Revised
from games.pool.universe.revisions import Revision, revise_sheets
from rules.pool.universe import Universe
from sheets.models import Competence, Resource


def _renamed_back(part: str, model: type[Row], changes: list[Change]) -> dict[str, str]:
    """An entry about one skill or resource names it. One about a whole file leaves that to its rows."""
    renamed = {change["before"]: change["after"] for change in changes_to(model, changes, "name")}
    undone = [change["id"] for change in changes_to(Entry, changes)]
    for entry in Entry.objects.filter(id__in=undone):
        if isinstance(fact := entry.fact, Revised) and fact.part == part:
            renamed[fact.name] = fact.was
    return renamed


def settle(draft: Draft) -> None:
    changes = list(draft.entry.changes)
    put_back = {change["id"] for change in changes}
    for change in changes_to(Campaign, changes, "universe"):
        old, new = Universe.model_validate(change["before"]), Universe.model_validate(change["after"])
        skills = _renamed_back("skill", Competence, changes)
        revision = Revision(old, new, skills, _renamed_back("resource", Resource, changes))
        for character in revise_sheets(draft, revision, put_back):
            draft.entry.names[character.id] = character.name
        revise_waiting(draft, revision, put_back)
        revise_clues(draft, revision, put_back)
