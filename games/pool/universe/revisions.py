"""A campaign's Universe, and what a change to it does to the characters."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from django.db.models import QuerySet

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, kind, listed_changes
from campaigns.models import Audience, Campaign, Entry
from campaigns.viewer import Viewer
from rules.pool.files import to_data
from rules.pool.universe import Universe
from rules.text import name_key
from sheets.models import Character, Resource
from sheets.resources import set_maximum


def universe_of(campaign: Campaign) -> Universe:
    return Universe.model_validate(campaign.universe)


def _successors(old: Iterable[str], new: Iterable[str], renamed: Mapping[str, str]) -> dict[str, str | None]:
    spellings = {name_key(name): name for name in new}
    return {name: spellings.get(name_key(renamed.get(name, name))) for name in old}


@dataclass(frozen=True)
class Revision:
    """From one Universe to the next. Skills and resources are matched by name, unless they were renamed."""

    old: Universe
    new: Universe
    renamed_skills: Mapping[str, str] = field(default_factory=dict)
    renamed_resources: Mapping[str, str] = field(default_factory=dict)

    @property
    def skills(self) -> dict[str, str | None]:
        """Each old name with its new one, or None if it is gone."""
        old, new = ([skill.name for skill in each.skills] for each in (self.old, self.new))
        return _successors(old, new, self.renamed_skills)

    @property
    def resources(self) -> dict[str, str | None]:
        return _successors(self.old.maximums, self.new.maximums, self.renamed_resources)

    def maximum(self, resource: Resource) -> int:
        """A character's own maximum moves by as much as the Universe's."""
        name = self.resources.get(resource.name)
        step = self.new.maximums[name] - self.old.maximums[resource.name] if name else 0
        return max(0, resource.maximum + step)

    def losses(self, campaign: Campaign) -> list[str]:
        skills, resources, lost = self.skills, self.resources, []
        for character in _characters(campaign):
            names = [each.name for each in character.competences.all()]
            own = [f"the competence in {name}" for name in names if not skills.get(name, name)]
            for resource in character.resources.all():
                if not resources.get(resource.name, resource.name):
                    own.append(f"{resource.name} (now {resource.current})")
                elif (excess := resource.current - self.maximum(resource)) > 0:
                    own.append(f"{excess} {resource.name}")
            if own:
                lost.append(f"{character.name} loses {', '.join(own)}")
        return lost


def _characters(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.prefetch_related("competences", "resources").order_by("name")


def revise(draft: Draft, revision: Revision, what: str) -> None:
    if revision.new == revision.old:
        return
    draft.set(draft.campaign, universe=to_data(revision.new))
    skills, resources = revision.skills, revision.resources
    characters = list(_characters(draft.campaign))
    for character in characters:
        for resource in character.resources.all():
            set_maximum(draft, resource, revision.maximum(resource))
        for rows, successors in (
            (character.competences.all(), skills),
            (character.resources.all(), resources),
        ):
            taken = {row.name for row in rows}
            for row in rows:
                name = successors.get(row.name, row.name)
                if name is None:
                    draft.remove(row)
                elif name not in taken:
                    draft.set(row, name=name)
    _add_missing_resources(draft)
    touched = [each for each in characters if each.id in draft.entry.names]
    draft.record("universe", *touched, audience=Audience.PUBLIC, what=what)


def _add_missing_resources(draft: Draft) -> None:
    maximums = universe_of(draft.campaign).maximums
    for character in _characters(draft.campaign):
        held = {resource.name: resource.position for resource in character.resources.all()}
        lacking = [name for name in maximums if name not in held]
        draft.add(
            *(
                Resource(character=character, name=name, current=most, maximum=most, position=position)
                for position, name in enumerate(lacking, max(held.values(), default=-1) + 1)
                for most in [maximums[name]]
            )
        )


@kind("universe", explains_changes=True)
def describe_revision(entry: Entry, viewer: Viewer) -> Line:
    return Line(entry.data["what"], details=listed_changes(entry, viewer))


def after_undo(draft: Draft) -> None:
    """A character made since an undone revision needs the resources that have come back."""
    if any(each["field"] == "universe" for each in draft.entry.changes):
        _add_missing_resources(draft)
