"""NPCs made in seconds, and copied."""

import re

from campaigns.journal.draft import Draft
from campaigns.models.row import NAME_LENGTH
from games.percentile.files.schema import OperativeFile
from games.percentile.operatives.lists import starting_weapons
from games.percentile.skills.skill_list import SkillList
from rules.errors import Refused
from rules.percentile.skills import HIGHEST_RATING
from rules.percentile.stats import AVERAGE, STATS
from rules.text import plain
from sheets.access import playable
from sheets.building import add_characters
from sheets.exporting import character_files
from sheets.files.parts import SkillFile
from sheets.models import Character


def _read_skills(text: str, listed: SkillList) -> list[SkillFile]:
    skills = {}
    for part in filter(None, map(plain, re.split(r"[,;\n]", text))):
        match = listed.match(part)
        if match.number is None or match.number > HIGHEST_RATING or len(match.name) > NAME_LENGTH:
            raise Refused(
                f"“{part[:40]}” needs a name and a rating from 0 to {HIGHEST_RATING}, as in Firearms 40.",
                "skills",
            )
        skills[match.key] = SkillFile(name=match.name, rating=match.number)
    return list(skills.values())


def make(
    draft: Draft, name: str, hp: int | None, skills: str, weapon: str, armor: int | None, **stats: int | None
) -> None:
    """A stat that is left out is average."""
    values = {stat: AVERAGE if stats.get(stat) is None else stats[stat] for stat in STATS}
    own_hp = {} if hp is None else {"hp": hp, "max_hp": hp}
    arms = {
        "weapons": starting_weapons(weapon),
        "armor": [{"name": "Armor", "rating": armor}] if armor else [],
    }
    ratings = _read_skills(skills, SkillList.of(draft.campaign))
    file = OperativeFile.model_validate(
        {"name": name, "npc": True, "stats": values, "skills": ratings, **own_hp, **arms}
    )
    add_characters(draft, [file])


def copy(draft: Draft, original: Character) -> None:
    """The copy of "Guard" is "Guard 2", then "Guard 3"."""
    [file] = character_files(draft.viewer, playable(draft.viewer).filter(id=original.id))
    stem = re.sub(r" \d+$", "", original.name)[: NAME_LENGTH - 5]
    taken = set(draft.campaign.characters.values_list("name", flat=True))
    name = next(free for number in range(2, len(taken) + 3) if (free := f"{stem} {number}") not in taken)
    add_characters(
        draft, [file.model_copy(update={"name": name, "npc": True, "retired": False})], how="copied"
    )
