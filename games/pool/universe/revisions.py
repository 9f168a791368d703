"""A campaign's Universe, and what a change to it does to the characters."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Campaign
from games.pool.universe.facts import Revised
from rules.pool import words
from rules.pool.files import to_data
from rules.pool.universe import Universe
from rules.text import name_key
from sheets.models import Character, Competence, Resource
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

    @cached_property
    def skills(self) -> dict[str, str | None]:
        """Each old name with its new one, or None if it is gone."""
        old, new = ([skill.name for skill in each.skills] for each in (self.old, self.new))
        return _successors(old, new, self.renamed_skills)

    @cached_property
    def resources(self) -> dict[str, str | None]:
        return _successors(self.old.maximums, self.new.maximums, self.renamed_resources)

    def backwards(self) -> "Revision":
        skills = {now: was for was, now in self.skills.items() if now}
        resources = {now: was for was, now in self.resources.items() if now}
        return Revision(self.new, self.old, skills, resources)

    def maximum(self, resource: Resource) -> int:
        """A character's own maximum moves by as much as the Universe's."""
        name = self.resources.get(resource.name)
        step = self.new.maximums[name] - self.old.maximums[resource.name] if name else 0
        return max(0, resource.maximum + step)

    @property
    def unmatched_skills(self) -> tuple[list[str], list[str]]:
        """The old names that are gone, and the new ones that take nothing's place."""
        return _unmatched(self.skills, [skill.name for skill in self.new.skills])

    @property
    def unmatched_resources(self) -> tuple[list[str], list[str]]:
        return _unmatched(self.resources, self.new.maximums)

    def losses(
        self, characters: Iterable[Character], skills: Collection[str], resources: Collection[str]
    ) -> list[str]:
        """A sentence for each character who loses something of these skills and resources."""
        sentences = []
        for character in characters:
            lost = [
                _("the competence in %(skill)s") % {"skill": each.name}
                for each in character.competences.all()
                if each.name in skills and not self.skills[each.name]
            ]
            lost += filter(
                None, (self._loss(each) for each in character.resources.all() if each.name in resources)
            )
            if lost:
                sentences.append(
                    _("%(name)s loses %(things)s.") % {"name": character.name, "things": ", ".join(lost)}
                )
        return sentences

    def _loss(self, resource: Resource) -> str:
        if not self.resources[resource.name]:
            return _("%(name)s (now %(amount)d)") % {"name": resource.name, "amount": resource.current}
        excess = resource.current - self.maximum(resource)
        return words.amounts({resource.name: excess}) if excess > 0 else ""


def _unmatched(successors: Mapping[str, str | None], new: Iterable[str]) -> tuple[list[str], list[str]]:
    gone = [name for name, successor in successors.items() if successor is None]
    return gone, [name for name in new if name not in successors.values()]


def characters_of(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.prefetch_related("competences", "resources").order_by("name")


def revise(draft: Draft, revision: Revision, fact: Revised) -> None:
    if revision.new == revision.old:
        return
    draft.set(draft.campaign, universe=to_data(revision.new))
    draft.record(fact, *revise_sheets(draft, revision), audience=Audience.PUBLIC)


def revise_sheets(draft: Draft, revision: Revision, spared: Collection[str] = ()) -> list[Character]:
    """Brings every row but those with `spared` ids into the new Universe. Returns whose sheets changed."""
    characters = list(characters_of(draft.campaign))
    for character in characters:
        resources = [row for row in character.resources.all() if row.id not in spared]
        for resource in resources:
            set_maximum(draft, resource, revision.maximum(resource))
        follow(draft, character.competences.all(), revision.skills, spared)
        follow(draft, character.resources.all(), revision.resources, spared)
    _add_missing_resources(draft)
    return [each for each in characters if each.id in draft.entry.names]


def follow(
    draft: Draft,
    rows: Iterable[Competence | Resource],
    successors: Mapping[str, str | None],
    spared: Collection[str],
) -> None:
    """Each row takes its new name, or goes."""
    rows = list(rows)
    taken = {row.name for row in rows}
    for row in rows:
        name = row.name if row.id in spared else successors.get(row.name, row.name)
        if name is None:
            draft.remove(row)
        elif name not in taken:
            draft.set(row, name=name)


def _add_missing_resources(draft: Draft) -> None:
    maximums = universe_of(draft.campaign).maximums
    for character in characters_of(draft.campaign):
        held = {resource.name: resource.position for resource in character.resources.all()}
        lacking = [(name, most) for name, most in maximums.items() if name not in held]
        for position, (name, most) in enumerate(lacking, max(held.values(), default=-1) + 1):
            draft.add(Resource(character=character, name=name, current=most, maximum=most, position=position))
