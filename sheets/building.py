"""From character files to rows. Every new character comes this way: blank, guided, copied or imported."""

from collections.abc import Iterator, Sequence
from typing import Any

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Row, Seat
from campaigns.viewer import Viewer
from games.percentile.operatives.editing import usual_maximums
from games.percentile.skills.skill_list import SkillList
from rules.errors import Refused
from rules.percentile.skills import UNNATURAL, has_box
from rules.percentile.stats import STATS
from sheets.files.schema import MOST_CHARACTERS, OperativeFile, PoolCharacterFile
from sheets.models import (
    Armor,
    Bond,
    Character,
    Competence,
    Disorder,
    Gear,
    Mark,
    Motivation,
    Note,
    Operative,
    Rating,
    Resource,
    Stat,
    Training,
    Weapon,
)

AnyFile = OperativeFile | PoolCharacterFile
OPERATIVE_FIELDS = [f.name for f in Operative._meta.concrete_fields if f.name not in ("id", "character")]
LISTS: dict[str, type[Any]] = {
    "bonds": Bond,
    "motivations": Motivation,
    "disorders": Disorder,
    "weapons": Weapon,
    "armor": Armor,
    "gear": Gear,
}


def maker_seat(draft: Draft) -> Seat | None:
    """A player holds what they make; what the GM makes waits to be claimed."""
    return None if draft.viewer.is_gm else draft.seat


def check_fits(viewer: Viewer, files: Sequence[AnyFile]) -> None:
    campaign = viewer.campaign
    present = campaign.characters.all() if viewer.is_gm else campaign.characters.filter(is_npc=False)
    if present.count() + len(files) > MOST_CHARACTERS:
        raise Refused(f"A campaign holds at most {MOST_CHARACTERS:,} characters.")
    for file in files:
        if file.game != campaign.game:
            raise Refused(f"{file.name} belongs to the other game, so this campaign cannot use them.")


def add_characters(
    draft: Draft, files: Sequence[AnyFile], seat: Seat | None = None, how: str = "made"
) -> list[Character]:
    campaign = draft.campaign
    check_fits(draft.viewer, files)
    skills = SkillList.of(campaign)
    characters: list[Character] = []
    parts: list[Row] = []
    for file in files:
        character = Character(
            campaign=campaign,
            seat=None if file.npc else seat,
            is_npc=file.npc,
            **file.model_dump(include={"name", "profession", "retired", "in_scene"}),
        )
        characters.append(character)
        parts += _notes(character, file)
        if isinstance(file, OperativeFile):
            parts += _operative_rows(draft, character, file, skills)
        else:
            parts += _resources(character, file, {})
            parts += [Competence(character=character, name=name) for name in file.competences]
    draft.add_whole(characters, parts)
    # Those who are choosing a character must hear of one that they can claim.
    free = any(not (each.seat or each.is_npc or each.retired) for each in characters)
    names = {each.id: each.name for each in characters if not each.is_npc}
    draft.record(
        "characters", *characters, audience=Audience.PUBLIC if free else Audience.OWNER, how=how, names=names
    )
    draft.leave_undo_to_gm()
    return characters


def _notes(character: Character, file: AnyFile) -> Iterator[Row]:
    for audience, text in ((Audience.OWNER, file.notes), (Audience.GM, file.gm_notes)):
        if text:
            yield Note(
                campaign=character.campaign, character=character, audience=audience, text=text, version=1
            )


def _resources(character: Character, file: AnyFile, usual: dict[str, int]) -> Iterator[Row]:
    for position, resource in enumerate(file.resources):
        yield Resource(
            character=character,
            position=position,
            extra=resource.maximum - usual.get(resource.name, resource.maximum),
            audience=Audience.SANITY if usual and resource.name == "SAN" else Audience.OWNER,
            **resource.model_dump(),
        )


def _operative_rows(
    draft: Draft, character: Character, file: OperativeFile, skills: SkillList
) -> Iterator[Row]:
    def key_of(uses: str) -> str:
        return uses.upper() if uses.upper() in STATS else skills.identify(uses)[0]

    yield Operative(character=character, **file.model_dump(include=set(OPERATIVE_FIELDS), exclude_none=True))
    for name, value in file.stats.items():
        yield Stat(character=character, name=name, value=value, feature=file.features.get(name, ""))
    ratings: dict[str, Rating] = {}
    for skill in file.skills:
        key, name = skills.identify(skill.name)
        if key in ratings:
            raise Refused(f"{file.name} has {name} twice, under two of its names.")
        ratings[key] = Rating(character=character, key=key, name=name, value=skill.rating)
        yield ratings[key]
        if (skill.marked or skill.marked_in_secret) and has_box(key):
            yield Mark(character=character, rating=ratings[key], entry=draft.entry, secret=not skill.marked)
    for listed in skills.on_every_sheet():
        if listed.key not in ratings:
            yield Rating(character=character, key=listed.key, name=listed.name, value=listed.base)
    unnatural = ratings[UNNATURAL].value if UNNATURAL in ratings else 0
    yield from _resources(character, file, usual_maximums(file.stats, unnatural))
    for training in file.training:
        yield Training(character=character, name=training.name, uses=key_of(training.uses))
    for field, model in LISTS.items():
        for position, part in enumerate(getattr(file, field)):
            values = part.model_dump()
            if "uses" in values:
                values["uses"] = key_of(values["uses"])
            yield model(character=character, position=position, **values)
