from sheets.models.character import Character, CharacterRow, Competence, Resource
from sheets.models.creation import OperativeDraft
from sheets.models.encounter import Encounter, EncounterFoe
from sheets.models.gear import Armor, Gear, Weapon
from sheets.models.lore import HeldLore, Lore, LoreKind, TomeRitual
from sheets.models.mind import Bond, Disorder, Motivation
from sheets.models.note import Note, NoteCopy
from sheets.models.operative import Operative, Stat
from sheets.models.power import Power
from sheets.models.showing import Lift, Receipt, Showing
from sheets.models.skill import CampaignSkill, Mark, Rating, Training

__all__ = [
    "Armor",
    "Bond",
    "CampaignSkill",
    "Character",
    "CharacterRow",
    "Competence",
    "Disorder",
    "Encounter",
    "EncounterFoe",
    "Gear",
    "HeldLore",
    "Lift",
    "Lore",
    "LoreKind",
    "Mark",
    "Motivation",
    "Note",
    "NoteCopy",
    "Operative",
    "OperativeDraft",
    "Power",
    "Rating",
    "Receipt",
    "Resource",
    "Showing",
    "Stat",
    "TomeRitual",
    "Training",
    "Weapon",
]
