"""Finding the skill that another spelling stands for."""

import re
from functools import lru_cache

from rules.percentile.skills import SKILLS, Skill
from sheets.files.values import squash

_OTHER_SPELLINGS = {
    "accounting": "accountancy",
    "archeology": "archaeology",
    "art": "arts",
    "athletics": "athletic",
    "bureaucracy": "beaurocracy beauracracy",
    "computer science": "computers computersciences compsci",
    "craft": "crafts",
    "demolitions": "demolition",
    "dodge": "dodging",
    "drive": "driving driveauto",
    "firearms": "firearm",
    "foreign language": "foreignlanguages language languages otherlanguage",
    "forensics": "forensic",
    "heavy machinery": "heavymachiner heavymachines",
    "heavy weapons": "heavyweapon",
    "humint": "humanintelligence",
    "melee weapons": "melee meleeweapon meleecombat",
    "military science": "militarysciences",
    "navigate": "navigation",
    "persuade": "persuasion",
    "pharmacy": "pharmacology",
    "pilot": "piloting",
    "ride": "riding",
    "science": "sciences",
    "sigint": "signalsintelligence",
    "swim": "swimming",
    "unarmed combat": "unarmed",
    "unnatural": "theunnatural",
}
_BY_SPELLING = {squash(skill.name): skill for skill in SKILLS.values()} | {
    spelling: SKILLS[key] for key, spellings in _OTHER_SPELLINGS.items() for spelling in spellings.split()
}
_LANGUAGES = re.compile(
    "arabic|cantonese|chinese|czech|dari|dutch|english|farsi|french|german|greek|hebrew|hindi|italian|japanese"
    "|korean|kurdish|latin|mandarin|pashto|persian|polish|portuguese|russian|spanish|swahili|swedish|tagalog"
    "|thai|turkish|ukrainian|urdu|vietnamese",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def find_skill(name: str) -> tuple[Skill | None, str]:
    """The standard skill, if any, and the type: "Piloting: Drone" is Pilot, of the type Drone."""
    if skill := _BY_SPELLING.get(squash(name)):
        return skill, ""
    if _LANGUAGES.fullmatch(name):
        return SKILLS["foreign language"], name
    typed = re.fullmatch(r"([^(\[:,/–—-]+)(?:[(\[](.*)[)\]]|[:,/–—-](.*))", name)
    if typed and (skill := _BY_SPELLING.get(squash(typed[1]))) and (skill.typed or typed[2]):
        return skill, (typed[2] or typed[3] or "").strip()
    return None, ""
