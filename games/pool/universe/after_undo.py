"""An undo knows only the rows that its entry changed. The others must still fit the Universe afterwards."""

from django.db.models import Q

from campaigns.journal.changes import changes_to
from campaigns.journal.draft import Draft
from campaigns.models import Handout
from games.pool.challenges.asking import revise_waiting
from games.pool.challenges.clues import revise_clues
from games.pool.universe import history
from games.pool.universe.revisions import Revision, follow, revise_sheets
from rolls.models import Ask, Proposal
from sheets.models import Character, Competence


def settle(draft: Draft) -> None:
    if revisions := history.taken_back_by(draft.entry):
        _take_back_for_later_rows(draft, revisions)
    else:
        _revise_earlier_rows(draft)


def _take_back_for_later_rows(draft: Draft, revisions: list[Revision]) -> None:
    """Sheets, calls and clues that were made since a revision follow its undoing."""
    put_back = {change["id"] for change in draft.entry.changes}
    for revision in revisions:
        for character in revise_sheets(draft, revision, put_back):
            draft.entry.names[character.id] = character.name
        revise_waiting(draft, revision, ~Q(id__in=put_back))
        revise_clues(draft, revision, ~Q(id__in=put_back))


def _revise_earlier_rows(draft: Draft) -> None:
    """What comes back has missed the revisions that were made while it was away."""
    changes = draft.entry.changes
    rows = [change for model in (Competence, Proposal, Handout) for change in changes_to(model, changes)]
    returned = {change["id"] for change in rows if not change["field"] and change["after"]}
    returned |= {change["id"] for change in changes_to(Ask, changes) if change["field"]}
    if not returned:
        return
    revision = history.revised_since(draft.campaign, history.undone_by(draft.entry)[0])
    if revision is None:
        return
    for character in Character.objects.filter(competences__in=returned).distinct():
        competences = list(character.competences.all())
        follow(draft, competences, revision.skills, spared={each.id for each in competences} - returned)
    revise_waiting(draft, revision, Q(id__in=returned))
    revise_clues(draft, revision, Q(id__in=returned))
