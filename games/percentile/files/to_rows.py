"""From an Operative's file to the rows of their sheet."""

from collections.abc import Iterator, Sequence
from typing import Any

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Row
from games.percentile.files.schema import OperativeFile
from games.percentile.lore.files import Shelving
from games.percentile.operatives.editing import usual_maximums
from games.percentile.skills.skill_list import SkillList
from rules.errors import Refused
from rules.language import _
from rules.percentile.skills import UNNATURAL, has_box
from rules.percentile.stats import STATS
from sheets.files.parts import MOST_ROWS, NAME_LENGTH
from sheets.models import (
    Armor,
    Bond,
    Character,
    Disorder,
    Gear,
    Mark,
    Motivation,
    Operative,
    Power,
    Rating,
    Resource,
    Stat,
    Training,
    Weapon,
)

OPERATIVE_FIELDS = [f.name for f in Operative._meta.concrete_fields if f.name in OperativeFile.model_fields]
LISTS: dict[str, type[Any]] = {
    "bonds": Bond,
    "motivations": Motivation,
    "disorders": Disorder,
    "weapons": Weapon,
    "armor": Armor,
    "gear": Gear,
    "powers": Power,
}


def to_rows(draft: Draft, made: Sequence[tuple[Character, OperativeFile]]) -> Iterator[Row]:
    skills = SkillList.of(draft.campaign)
    shelving = Shelving(draft)
    for character, file in made:
        if file.npc:
            character.alias, character.hidden = file.alias, file.hidden
        elif file.retired and character.seat is None:
            character.hidden = file.hidden
        yield from _operative_rows(draft, character, file, skills)
        yield from shelving.rows(character, file.lore)


def _resources(character: Character, file: OperativeFile, usual: dict[str, int]) -> Iterator[Row]:
    for position, resource in enumerate(file.resources):
        yield Resource(
            character=character,
            position=position,
            extra=resource.maximum - usual.get(resource.name, resource.maximum),
            audience=Audience.SANITY if resource.name == "SAN" else Audience.OWNER,
            **resource.model_dump(),
        )


def ratings_of(character: Character, file: OperativeFile, skills: SkillList) -> dict[str, Rating]:
    """The file's skills in their order, then the rest of the campaign's list, which a creature lacks."""
    ratings: dict[str, Rating] = {}
    for skill in file.skills:
        key, name = skills.identify(skill.name)
        said = {"name": file.name, "skill": name, "most": NAME_LENGTH}
        if key in ratings:
            raise Refused(_("%(name)s has %(skill)s twice, under two of its names.") % said)
        if len(name) > NAME_LENGTH:
            raise Refused(_("Here, %(name)s’s skill %(skill)s would have more than %(most)s letters.") % said)
        ratings[key] = Rating(character=character, key=key, name=name, value=skill.rating)
    expected = [] if file.creature else skills.on_every_sheet()
    for listed in expected:
        if listed.key not in ratings:
            ratings[listed.key] = Rating(
                character=character, key=listed.key, name=listed.name, value=listed.base
            )
    if len(ratings) > MOST_ROWS:
        message = _("With this campaign’s list, %(name)s has %(count)s skills. A sheet holds %(most)s.")
        raise Refused(message % {"name": file.name, "count": len(ratings), "most": MOST_ROWS})
    return ratings


def _operative_rows(
    draft: Draft, character: Character, file: OperativeFile, skills: SkillList
) -> Iterator[Row]:
    def key_of(uses: str) -> str:
        return uses.upper() if uses.upper() in STATS else skills.identify(uses)[0]

    yield Operative(character=character, **file.model_dump(include=set(OPERATIVE_FIELDS), exclude_none=True))
    for name, value in file.stats.items():
        yield Stat(character=character, name=name, value=value, feature=file.features.get(name, ""))
    ratings = ratings_of(character, file, skills)
    yield from ratings.values()
    for skill, rating in zip(file.skills, ratings.values(), strict=False):
        if (skill.marked or skill.marked_in_secret) and has_box(rating.key):
            yield Mark(character=character, rating=rating, entry=draft.entry, secret=not skill.marked)
    unnatural = ratings[UNNATURAL].value if UNNATURAL in ratings else 0
    yield from _resources(character, file, usual_maximums(file.stats, unnatural))
    for training in file.training:
        yield Training(character=character, name=training.name, uses=key_of(training.uses))
    for field, model in LISTS.items():
        for position, part in enumerate(getattr(file, field)):
            values = part.model_dump()
            if values.pop("unnamed", False):
                values["name"] = ""
            if "uses" in values:
                values["uses"] = key_of(values["uses"])
            yield model(character=character, position=position, **values)
