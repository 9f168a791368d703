"""The revisions that the journal holds, for whatever still knows a skill by an earlier name."""

from collections.abc import Iterator, Sequence

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.undo import Undone
from campaigns.models import Campaign, Entry, Row
from games.pool.universe.facts import Revised
from games.pool.universe.revisions import Revision, universe_of
from rules.pool.universe import Universe
from sheets.models import Competence, Resource


def undone_by(entry: Entry) -> list[Entry]:
    """Oldest first."""
    ids = [change["id"] for change in changes_to(Entry, entry.changes, "undone")]
    return list(Entry.objects.filter(id__in=ids).order_by("seq"))


def _renamed_rows(model: type[Row], changes: Sequence[Change]) -> dict[str, str]:
    return {change["before"]: change["after"] for change in changes_to(model, changes, "name")}


def _made_by(entry: Entry) -> Iterator[Revision]:
    if not isinstance(fact := entry.fact, Revised):
        return
    # An import that did not list what it renamed leaves that to its rows.
    skills = _renamed_rows(Competence, entry.changes) | fact.renamed("skill")
    resources = _renamed_rows(Resource, entry.changes) | fact.renamed("resource")
    for change in changes_to(Campaign, entry.changes, "universe"):
        old, new = Universe.model_validate(change["before"]), Universe.model_validate(change["after"])
        yield Revision(old, new, skills, resources)


def taken_back_by(undo: Entry) -> list[Revision]:
    """Each from its end back to its beginning, in the order of their undoing."""
    if not changes_to(Campaign, undo.changes, "universe"):
        return []
    return [revision.backwards() for entry in reversed(undone_by(undo)) for revision in _made_by(entry)]


def revised_since(campaign: Campaign, entry: Entry) -> Revision | None:
    """All that has happened to the skills since then, as one revision."""
    later = campaign.entries.filter(seq__gt=entry.seq, kind__in=[Revised.KIND, Undone.KIND]).order_by("seq")
    steps = [step for each in later for step in (*_made_by(each), *taken_back_by(each))]
    if not steps:
        return None
    names = {name: name for name in steps[0].skills}
    for step in steps:  # one that has gone keeps its name, since it may come back
        names = {was: step.skills.get(now) or now for was, now in names.items()}
    return Revision(steps[0].old, universe_of(campaign), names)


def present_name(campaign: Campaign, skill: str, entry: Entry) -> str:
    """Of a skill that the entry names."""
    if any(each.name == skill for each in universe_of(campaign).skills):
        return skill
    revision = revised_since(campaign, entry)
    return (revision and revision.skills.get(skill)) or skill
