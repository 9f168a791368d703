import re

from django import forms
from django.utils.translation import gettext as _

from campaigns.forms import LineField, NotationField, NumberField, TextField
from games.percentile.files.lore_schema import MOST_SKILLS_TAUGHT
from games.percentile.skills.skill_list import SkillList
from rules.dice import Expression
from rules.errors import Refused
from rules.percentile.lore import san_cost
from rules.percentile.matching import Found
from rules.percentile.skills import HIGHEST_RATING
from sheets.models.operative import DETAIL_LENGTH, TEXT_LENGTH


class LoreForm(forms.Form):
    name = LineField(DETAIL_LENGTH)
    notes = TextField(TEXT_LENGTH)
    language = LineField(DETAIL_LENGTH, required=False)
    study_time = LineField(DETAIL_LENGTH, required=False)
    san_loss = NotationField(san_cost)
    unnatural = NumberField(0, HIGHEST_RATING, default=0)
    skills = LineField(TEXT_LENGTH, required=False)
    use_wp = NotationField(Expression.parse)
    use_san = NotationField(san_cost)
    use_hp = NotationField(Expression.parse)
    use_pow = NotationField(Expression.parse)
    use_words = TextField(TEXT_LENGTH)


def skills_taught(text: str, skills: SkillList) -> dict[str, int]:
    """From "Occult 5, Foreign Language (Latin) +10"."""
    taught = {}
    for written in filter(None, map(str.strip, re.split(r"[,;](?![^(]*\))", text))):
        found = skills.match(written.replace("+", " "))
        if found.found is not Found.SKILL:
            raise Refused(_("“%(text)s” is not one of the campaign’s skills.") % {"text": written}, "skills")
        if not 1 <= (points := found.number or 0) <= HIGHEST_RATING:
            raise Refused(_("Give each skill from 1 to 99 points, like Occult 5, History 3."), "skills")
        taught[found.name] = points
    if len(taught) > MOST_SKILLS_TAUGHT:
        raise Refused(_("A tome teaches at most %(most)s skills.") % {"most": MOST_SKILLS_TAUGHT}, "skills")
    return taught
