"""The pursuits that are open to one Operative, and the choices within each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from campaigns.viewer import Viewer
from games.percentile.combat.able import conditions_of
from games.percentile.home.pursuits import chance_of
from games.percentile.home.scenes import Attendance
from games.percentile.home.toll import tolls_of
from games.percentile.home.words import WORDING, Wording
from games.percentile.skills.throws import may_see_numbers
from rolls.models import Homecoming
from rules.percentile import home, rolls
from rules.percentile.ability import Activity, Condition
from rules.percentile.home import Pursuit
from rules.percentile.names import abbreviation
from rules.percentile.skills import shown_name
from rules.percentile.stats import STATS
from rules.text import sort_key
from sheets.models import Bond, Character, Disorder, HeldLore, LoreKind


@dataclass(frozen=True)
class Offer:
    pursuit: Pursuit
    wording: Wording
    test: str  # as in "SAN 58%"

    @property
    def first_dice(self) -> str:
        """So that real ones can be typed without the server."""
        return "1d100" if self.pursuit in home.RESULTS else ""


@dataclass(frozen=True)
class Ability:
    """A stat or a skill."""

    key: str
    name: str
    value: int


@dataclass
class Returned:
    """Operatives while home scenes are open. What is looked up for one is looked up for all."""

    viewer: Viewer
    homecoming: Homecoming
    characters: Sequence[Character]

    @cached_property
    def attendance(self) -> Attendance:
        return Attendance(self.homecoming, self.characters)

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        return conditions_of(self.characters)

    @cached_property
    def tolls(self) -> dict[str, list[str]]:
        return tolls_of(self.viewer, self.characters)


@dataclass
class AtHome:
    """One of them."""

    character: Character
    among: Returned

    @property
    def has_scene_left(self) -> bool:
        return self.among.attendance.has_scene_left(self.character)

    @cached_property
    def why_not(self) -> str:
        bar = self.among.conditions[self.character.id].bar_to(Activity.ACT)
        return bar.in_words(self.character.name) if bar else ""

    @property
    def toll(self) -> list[str]:
        return self.among.tolls[self.character.id]

    @cached_property
    def bonds(self) -> list[Bond]:
        return list(self.character.bonds.filter(score__gt=0))

    @cached_property
    def disorders(self) -> list[Disorder]:
        return list(self.character.disorders.filter(cured=False))

    @cached_property
    def tomes(self) -> list[HeldLore]:
        unread = self.character.lore.filter(lore__kind=LoreKind.TOME, known=False, gone=False)
        return list(unread.order_by("name"))

    @cached_property
    def abilities(self) -> list[Ability]:
        stats = {stat.name: stat.value for stat in self.character.stats.all()}
        skills = [
            Ability(each.key, shown_name(each.key, each.name), each.value)
            for each in self.character.ratings.all()
        ]
        skills.sort(key=lambda skill: sort_key(skill.name))
        return [Ability(name, abbreviation(name), stats[name]) for name in STATS if name in stats] + skills

    @property
    def trainable(self) -> list[Ability]:
        return [each for each in self.abilities if home.can_train(each.key, each.value)]

    @cached_property
    def case_skills(self) -> list[Ability]:
        """The better first."""
        usable = [each for each in self.abilities if each.key in home.CASE_SKILLS and each.value]
        return sorted(usable, key=lambda each: -each.value)

    @cached_property
    def offers(self) -> list[Offer]:
        tests = {pursuit: self._test(pursuit) for pursuit in Pursuit}
        return [Offer(pursuit, WORDING[pursuit], test) for pursuit, test in tests.items() if test]

    def _test(self, pursuit: Pursuit) -> str:
        """Empty where this Operative cannot take it up."""
        match pursuit:
            case Pursuit.BOND if not self.bonds:
                return ""
            case Pursuit.TOME if not self.tomes:
                return ""
            case Pursuit.TRAINING | Pursuit.SPECIAL_TRAINING | Pursuit.TOME:
                return str(WORDING[pursuit].test)
            case Pursuit.OLD_CASE:
                return next((f"{each.name} {each.value}%" for each in self.case_skills), "")
        chance = chance_of(self.character, pursuit)
        if chance is None:
            return ""
        known = may_see_numbers(self.among.viewer, chance.kind)
        return f"{chance.label} {rolls.target(chance.base)}%" if known else chance.label
