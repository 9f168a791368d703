"""A pool character's page, to play and to edit."""

from typing import ClassVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.pool.challenges import sheet_parts
from games.pool.characters import parts as editing_parts
from games.pool.characters.screen import CharacterScreen
from screens.case.reading_parts import ARRIVALS
from screens.screen import Part
from screens.sheet import Sheet


class PoolSheet(CharacterScreen):
    template = "pool/sheet/play.html"
    edit_template = "pool/sheet/edit.html"
    before_any_roll = gettext_lazy("Pick what it needs, then Roll.")
    follow_a_form = ("skills",)
    parts: ClassVar[dict[str, Part]] = {
        **Sheet.parts,
        **sheet_parts.PARTS,
        **editing_parts.PARTS,
        "prompts": Part("sheet/prompts.html", f"ask character:{{id}} {ARRIVALS} {sheet_parts.NUMBERS}"),
    }

    @property
    def subtitle(self) -> str:
        dice = {"allround": self.universe.allround_dice, "competence": self.universe.competence_dice}
        return self.character.profession or _("%(allround)d Allround + %(competence)d Competence") % dice
