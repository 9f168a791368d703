"""What a challenge is rolled on: the skill, the Successes that it needs, and who helps whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from rules.errors import Refused
from sheets.models import Character


@dataclass(frozen=True)
class Terms:
    skill: str
    needs: int
    help_dice: int = 0
    helper: str = ""  # a name, since anyone in the story can help
    helped: str = ""  # one character's id; without it everyone but the helper gets the dice
    competence: bool = True  # false where the player leaves the Competence Dice out

    def of(self, character: Character) -> "Terms":
        """With only the help that reaches this character."""
        meant = self.helped in ("", character.id) and self.helper != character.name
        return self if meant and self.help_dice else replace(self, help_dice=0, helper="")

    def check_help(self, characters: Sequence[Character]) -> None:
        if not self.help_dice or any(self.of(character).help_dice for character in characters):
            return
        if self.helped and self.helped not in [character.id for character in characters]:
            raise Refused(_("The help goes to somebody who is not ticked."), "helped")
        raise Refused(_("%(name)s can only help somebody else.") % {"name": self.helper}, "helper")


def uses_competence(choices: Mapping[str, object]) -> bool:
    """On unless a form says otherwise."""
    return choices.get("competence") != "off"
