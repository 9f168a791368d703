"""An Operative's page, to play and to edit."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from django.utils.translation import gettext_lazy

from campaigns.journal.item import Item
from campaigns.journal.kinds import FollowUp
from campaigns.models import Audience
from games.percentile.combat import able, injury_parts
from games.percentile.combat import parts as fight_parts
from games.percentile.combat.recovery import treatable
from games.percentile.combat.weapon_rows import WeaponRow
from games.percentile.home import parts as home_parts
from games.percentile.lives import parts as life_parts
from games.percentile.lore import parts as lore_parts
from games.percentile.operatives import condition
from games.percentile.operatives.views import CONDITIONS, DETAILS, TRAITS
from games.percentile.sanity import parts as sanity_parts
from games.percentile.skills import marked_boxes
from games.percentile.skills.improvement import awaited_dice
from games.percentile.skills.rows import (
    SkillRow,
    StatRow,
    TrainingRow,
    skill_rows,
    stat_rows,
    training_rows,
    usable_by_key,
)
from games.percentile.skills.skill_list import SkillList
from rolls.models import Ask, AwaitedDie
from rules.percentile import conditions
from rules.percentile.ability import Activity, Condition
from rules.percentile.equipment import ARMOR, WEAPONS
from rules.percentile.rolls import LUCK
from rules.percentile.skills import TRAINING_SUGGESTIONS, shown_name
from rules.percentile.stats import AVERAGE
from rules.text import sort_key
from screens.case.reading_parts import ARRIVALS
from screens.screen import Part
from screens.sheet import Sheet
from screens.vitals import Vital
from sheets.access import any_held
from sheets.models import Character

_SKILLS = "rating:{id} training:{id} stat:{id} campaignskill"
_STATE = "condition:{id} operative:{id}"
_MIND = "bond:{id} motivation:{id} disorder:{id}"
_ARMS = "weapon:{id} armor:{id} gear:{id} power:{id}"


class OperativeSheet(Sheet):
    template = "percentile/sheet/play.html"
    edit_template = "percentile/sheet/edit.html"
    parts: ClassVar[dict[str, Part]] = Sheet.parts | {
        **life_parts.SHEET,
        "skills": Part("percentile/sheet/skills.html", f"{_SKILLS} {_STATE}"),
        "stats": Part("percentile/sheet/stats.html", f"stat:{{id}} san:{{id}} {_STATE}"),
        "prompts": Part(
            "percentile/sheet/prompts.html",
            f"turnmarker waitingattack move:{{id}} awaiteddie:{{id}} {_STATE} rating:{{id}} seat "
            "character:{id}",
        ),
        "calls": Part(
            "sheet/prompts.html", f"{ARRIVALS} character:{{id}} san:{{id}} stat:{{id}}", sent_on=[Ask]
        ),
        "body": Part("percentile/sheet/body.html", "resource:{id} operative:{id} campaign"),
        "gear": Part("percentile/sheet/gear.html", f"{_SKILLS} {_ARMS} {_STATE} turnmarker move:{{id}}"),
        **sanity_parts.SHEET,
        **fight_parts.SHEET,
        "first-aid": Part("percentile/sheet/first_aid.html", dialog=gettext_lazy("First Aid on whom?")),
        **home_parts.SHEET,
        **lore_parts.SHEET,
        "edit-lists": Part("percentile/sheet/edit_lists.html", f"{_MIND} {_ARMS} rating:{{id}}"),
        "edit-stats": Part("percentile/sheet/edit_stats.html", "stat:{id} resource:{id} operative:{id}"),
        "edit-skills": Part("percentile/sheet/edit_skills.html", _SKILLS),
        "edit-details": Part("percentile/sheet/edit_details.html", "stat:{id} operative:{id}"),
    }
    before_any_roll = gettext_lazy("Tap a skill to roll it.")
    luck = LUCK
    suggestions = TRAINING_SUGGESTIONS
    listed_weapons = WEAPONS
    listed_armor = ARMOR

    def annotate(self, vitals: Sequence[Vital], character: Character) -> None:
        condition.annotate(vitals, character.operative)
        condition.allow_hits(vitals, character)

    @property
    def warnings(self) -> list[str]:
        """Nothing else ails the dead."""
        return conditions.of_body(0, stunned=False) if self.state.dead else super().warnings

    @cached_property
    def state(self) -> Condition:
        """Without the SAN that the viewer may not see."""
        seen = {vital.name for vital in self.vitals if vital.current is not None}
        resources = [each for each in self.character.resources.all() if each.name in seen]
        return able.condition_from(self.character, resources)

    @cached_property
    def can(self) -> dict[str, bool]:
        return {activity.name: self.state.can(activity) for activity in Activity}

    @property
    def fate(self) -> str:
        """For the dead and the lost, whose player is told even while SAN is hidden."""
        state = able.condition_from(self.character, self.character.resources.all())
        bar = None if self.character.is_npc else state.bar_to(Activity.BE_CALLED)
        return bar.in_words(self.character.name) if bar else ""

    @property
    def cannot_act(self) -> str:
        bar = self.state.bar_to(Activity.ACT)
        return bar.in_words(self.character.name) if bar else ""

    @property
    def care(self) -> list[FollowUp]:
        return injury_parts.care_for(self.character, self.state) if self.viewer.is_gm else []

    @cached_property
    def skill_list(self) -> SkillList:
        return SkillList.of(self.campaign)

    @cached_property
    def skills(self) -> list[SkillRow]:
        return skill_rows(self.viewer, self.subject_id, self.skill_list)

    @cached_property
    def skills_as_printed(self) -> list[SkillRow]:
        """In the order of a paper sheet, from which they are typed in."""
        return sorted(self.skills, key=lambda skill: sort_key(skill.label))

    @property
    def untrained(self) -> list[SkillRow]:
        return [skill for skill in self.skills if not skill.usable]

    @cached_property
    def stats(self) -> list[StatRow]:
        return stat_rows(self.character)

    @cached_property
    def training(self) -> list[TrainingRow]:
        return training_rows(self.character, self.skills, self.stats)

    @property
    def san(self) -> Vital | None:
        return next((vital for vital in self.vitals if vital.name == "SAN"), None)

    @property
    def breaking_point(self) -> int | None:
        known = self.san and self.viewer.may_see(Audience.SANITY, self.subject_id)
        return self.character.operative.breaking_point if known else None

    @property
    def details(self) -> list[tuple[str, str, object]]:
        fields = (*DETAILS, "san_loss") if self.character.is_npc else DETAILS
        return self.character.operative.labelled(*fields)

    @property
    def conditions(self) -> list[tuple[str, str, object]]:
        traits = TRAITS if self.character.operative.creature else ()
        return self.character.operative.labelled(*CONDITIONS, *traits)

    @cached_property
    def fight(self) -> fight_parts.SheetFight:
        return fight_parts.SheetFight(self)

    @cached_property
    def weapons(self) -> list[WeaponRow]:
        usable = usable_by_key(self.skills, self.stats)
        strength = next(stat.value for stat in self.stats if stat.key == "STR") or AVERAGE
        return [
            WeaponRow(each, *usable.get(each.uses, ("", 0)), strength)
            for each in self.character.weapons.all()
        ]

    @property
    def patients(self) -> list[Character]:
        return treatable(self.viewer)

    @cached_property
    def awaited(self) -> list[AwaitedDie]:
        if not any_held(AwaitedDie, self.campaign):
            return []
        return list(awaited_dice(self.campaign).filter(character=self.subject_id).order_by("rating__name"))

    @property
    def awaited_skills(self) -> list[str]:
        return [shown_name(die.rating.key, die.rating.name) for die in self.awaited]

    def pushed(self, item: Item) -> Iterator[str]:
        yield from super().pushed(item)
        yield from marked_boxes.for_the_sheet(item, self)
