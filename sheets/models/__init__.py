from sheets.models.character import Character, CharacterRow, Resource
from sheets.models.gear import Armor, Gear, Weapon
from sheets.models.mind import Bond, Disorder, Motivation
from sheets.models.note import Note, NoteCopy
from sheets.models.operative import Operative, Stat
from sheets.models.skill import CampaignSkill, Mark, Rating, Training

__all__ = [
    "Armor",
    "Bond",
    "CampaignSkill",
    "Character",
    "CharacterRow",
    "Disorder",
    "Gear",
    "Mark",
    "Motivation",
    "Note",
    "NoteCopy",
    "Operative",
    "Rating",
    "Resource",
    "Stat",
    "Training",
    "Weapon",
]
