"""The kind of entry that a change to the Universe makes."""

from typing import Literal

from django.utils.translation import gettext as _

from campaigns.journal.facts import Fact, Stored
from campaigns.journal.kinds import Line, listed_changes
from campaigns.models import Entry
from campaigns.viewer import Viewer


class Numbers(Stored):
    allround_dice: int
    competence_dice: int
    competences: int


class Revised(Fact):
    KIND = "universe"
    EXPLAINS_CHANGES = True

    part: Literal["settings", "resource", "skill", "simple-table", "file"]
    was: str = ""  # empty for a skill or resource that was added
    name: str = ""  # empty for one that was removed
    numbers: Numbers | None = None  # of the settings
    matched: dict[Literal["skill", "resource"], dict[str, str]] = {}  # of a file: old names, to new ones

    def renamed(self, part: Literal["skill", "resource"]) -> dict[str, str]:
        return {self.was: self.name} if self.part == part else self.matched.get(part, {})

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        values = {"was": self.was, "name": self.name} | (self.numbers.model_dump() if self.numbers else {})
        return Line(self._sentence() % values, details=listed_changes(entry, viewer))

    def _sentence(self) -> str:
        if self.numbers:
            return _(
                "%(name)s: %(allround_dice)d Allround + %(competence_dice)d Competence Dice, "
                "competent in %(competences)d"
            )
        if self.part == "simple-table":
            return _("The simple table changed")
        if self.part == "file":
            return _("Universe imported: %(name)s")
        skill = self.part == "skill"
        if not self.was:
            return _("Skill added: %(name)s") if skill else _("Resource added: %(name)s")
        if not self.name:
            return _("Skill removed: %(was)s") if skill else _("Resource removed: %(was)s")
        if self.was == self.name:
            return _("Skill changed: %(name)s") if skill else _("Resource changed: %(name)s")
        return _("Skill renamed: %(was)s → %(name)s") if skill else _("Resource renamed: %(was)s → %(name)s")


FACTS = (Revised,)
