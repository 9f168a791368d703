"""An Operative's Bonds, motivations, disorders, weapons, armor and gear."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from games.percentile.operatives.editing import stats_of
from rules.errors import Refused
from rules.percentile import bonds, equipment
from rules.percentile.creation import MOST_MOTIVATIONS
from rules.percentile.names import ARMOR_NAMES, WEAPON_NAMES
from rules.percentile.stats import HIGHEST
from rules.text import name_key, untranslated
from sheets.characters import edit
from sheets.files.parts import MOST_ROWS
from sheets.models import Bond, Character, Weapon

UNARMED = "unarmed"


def append(draft: Draft, character: Character, list_name: str, **values: Any) -> None:
    rows = getattr(character, list_name)
    positions = list(rows.values_list("position", flat=True))
    if len(positions) >= MOST_ROWS:
        raise Refused(_("A list holds at most %(most)s lines.") % {"most": MOST_ROWS}, "name")
    draft.add(rows.model(character=character, position=max(positions, default=-1) + 1, **values))


def add(
    draft: Draft, character: Character, list_name: str, name: str, number: int | None, in_play: bool
) -> None:
    """`number` is a Bond's score or an armor's rating. A name from the lists brings its numbers along."""
    values: dict[str, Any] = {"name": name}
    if list_name == "bonds":
        charisma = _charisma(character)
        usual = bonds.new_score(charisma) if in_play else bonds.starting_score(charisma)
        values["score"] = _within_charisma(character, usual if number is None else number, "number")
    elif list_name == "armor":
        listed = equipment.ARMOR.get(name_key(untranslated(name, ARMOR_NAMES)))
        if listed is None and number is None:
            raise Refused(_("That is not on the list, so give its rating."), "number")
        values = {
            "name": listed.name if listed else name,
            "rating": listed.rating if listed and number is None else number,
        }
    elif list_name == "weapons" and (weapon := weapon_called(name)):
        values = listed_weapon(weapon)
    elif (
        list_name == "motivations"
        and character.motivations.filter(crossed_out=False).count() >= MOST_MOTIVATIONS
    ):
        raise Refused(
            _("An Operative has up to %(most)s motivations. Cross one out first.")
            % {"most": MOST_MOTIVATIONS},
            "name",
        )
    append(draft, character, list_name, **values)
    draft.record(Edit(), character)


def weapon_called(name: str) -> equipment.Weapon | None:
    return equipment.WEAPONS.get(name_key(untranslated(name, WEAPON_NAMES)))


def listed_weapon(weapon: equipment.Weapon) -> dict[str, Any]:
    alike = (
        "name",
        "str_bonus",
        "attack_bonus",
        "lethality",
        "lethality_only_on_burst",
        "armor_piercing",
        "ammo",
        "needs_training",
    )
    return {field: getattr(weapon, field) for field in alike} | {
        "uses": name_key(weapon.skill),
        "damage": str(weapon.damage or ""),
        "capacity": weapon.ammo,
        "range": f"{weapon.range_m} m" if weapon.range_m else "",
        "kill_radius": f"{weapon.kill_radius_m} m" if weapon.kill_radius_m else "",
    }


def bare_hands() -> dict[str, Any]:
    """Everyone can fight unarmed."""
    return listed_weapon(equipment.WEAPONS[UNARMED])


def _charisma(character: Character) -> int:
    return stats_of(character).get("CHA", HIGHEST)


def _within_charisma(character: Character, score: int, field: str) -> int:
    if score > (charisma := _charisma(character)):
        raise Refused(_("A Bond never exceeds CHA, which is %(charisma)s.") % {"charisma": charisma}, field)
    return score


def set_bond(draft: Draft, character: Character, bond: Bond, score: int) -> None:
    """Only the GM can mend a broken one."""
    _within_charisma(character, score, "value")
    if not draft.viewer.is_gm:
        score = bonds.changed(bond.score, score - bond.score, _charisma(character))
    edit(draft, character, bond, score=score)


def shift_bond(draft: Draft, character: Character, bond: Bond, points: int) -> None:
    """A gain stops at CHA. It records nothing."""
    draft.set(bond, score=bonds.changed(bond.score, points, max(_charisma(character), bond.score)))


def reload(draft: Draft, character: Character, weapon: Weapon) -> None:
    if weapon.capacity is None:
        raise Refused(
            _("Edit the sheet to say how many shots %(weapon)s holds.") % {"weapon": weapon.shown_name}
        )
    edit(draft, character, weapon, ammo=weapon.capacity)
