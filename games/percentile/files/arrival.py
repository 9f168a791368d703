"""An imported Operative: fitting them to the campaign, and what the preview lists."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from games.percentile.combat.weapon_rows import WeaponRow
from games.percentile.files.schema import OperativeFile
from games.percentile.files.to_rows import ratings_of
from games.percentile.lore.files import given_out
from games.percentile.skills.skill_list import SkillList
from rules.percentile.names import abbreviation, listed_name, rolled_name
from rules.percentile.skills import SKILLS, has_box, typed_name
from rules.percentile.stats import AVERAGE
from rules.text import name_key
from sheets.files.parts import WeaponFile
from sheets.models import Character, Weapon

# Few enough not to be counted against the limit of a sheet, which would slow a file of thousands.
_FEW_SKILLS = 100


def fit(viewer: Viewer, file: OperativeFile) -> Iterator[str]:
    file.creature = file.creature and file.npc
    file.in_scene = file.in_scene and not file.npc
    if len(file.skills) > _FEW_SKILLS:
        ratings_of(Character(), file, SkillList.of(viewer.campaign))  # refuses now what Confirm would
    for skill in file.skills:
        if skill.marked and not has_box(name_key(skill.name)):
            yield _("%(skill)s has no box, so its mark is left out.") % {"skill": rolled_name(skill.name)}
    for held in file.lore:
        if not held.secrets and not given_out(viewer, held):
            yield _("%(name)s comes with no numbers. The Administrator can write them in.") % dict(held)
    if file.san is None and not file.npc and "POW" in file.stats:
        fresh = OperativeFile(name=file.name, stats=file.stats, skills=file.skills)
        file.san, file.max_san, file.breaking_point = fresh.san, fresh.max_san, fresh.breaking_point
        yield _(
            "The file has no SAN, perhaps because it was hidden. "
            "SAN and Breaking Point start again from POW; the Administrator can correct them."
        )


def preview(viewer: Viewer, file: OperativeFile) -> dict[str, list[str]]:
    hides_san = viewer.campaign.hide_sanity and not viewer.is_gm
    vitals = [each.in_words for each in file.resources if each.name != "SAN" or not hides_san]
    if file.breaking_point is not None and not hides_san:
        vitals.append(_("Breaking Point %(value)s") % {"value": file.breaking_point})
    return {
        _("Stats"): [f"{abbreviation(stat)} {value}" for stat, value in file.stats.items()],
        _("Vitals"): vitals,
        _("Skills"): _notable_skills(file),
        _("Bonds"): [f"{bond.name} {bond.score}" for bond in file.bonds],
        _("Motivations"): [row.name for row in file.motivations],
        _("Disorders"): [row.name for row in file.disorders],
        _("Weapons"): [_with_numbers(weapon) for weapon in file.weapons],
        _("Armor"): [
            _("%(name)s (rating %(rating)s)") % {"name": listed_name(armor.name), "rating": armor.rating}
            for armor in file.armor
        ],
        _("Powers"): [row.name for row in file.powers],
        _("Gear"): [row.name for row in file.gear],
        _("Tomes and rituals"): [row.name for row in file.lore if not row.gone],
        _("Training"): [listed_name(row.name) for row in file.training],
    }


def _with_numbers(file: WeaponFile) -> str:
    facts = WeaponRow(Weapon(**file.model_dump()), rolled_name(file.uses), 0, AVERAGE).facts
    said = ", ".join([f"{file.chance}%", *facts] if file.chance else facts)
    return typed_name(listed_name(file.name), said)


def _notable_skills(file: OperativeFile) -> list[str]:
    def is_at_base(name: str, rating: int) -> bool:
        return name_key(name) in SKILLS and SKILLS[name_key(name)].base == rating

    return [
        _("%(name)s %(rating)s (marked)") % {"name": rolled_name(skill.name), "rating": skill.rating}
        if skill.marked
        else f"{rolled_name(skill.name)} {skill.rating}"
        for skill in file.skills
        if skill.marked or file.creature or not is_at_base(skill.name, skill.rating)
    ]
