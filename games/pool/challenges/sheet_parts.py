"""Challenges on a character's page: the skills with their odds, and what waits for a choice."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.pool.challenges import asking, challenges
from games.pool.challenges.chances import USUAL_NEEDS, Odds, Pool, odds_table
from games.pool.challenges.choices import Choice
from games.pool.challenges.forms import HELP_DICE
from games.pool.challenges.terms import Terms, uses_competence
from games.pool.characters.characters import amounts_of
from games.pool.characters.screen import CharacterScreen
from rolls.models import Proposal, WaitingChallenge
from rules.dice import MOST_DICE
from rules.pool import words
from rules.pool.universe import Skill
from rules.text import sort_key
from screens.screen import Part

NUMBERS = "campaign competence:{id} resource:{id}"
# Exact odds of many dice are slow, so past these a skill's table and odds are read when it is opened.
_MOST_ROWS_AHEAD = 20
_MOST_DICE_AHEAD = 10


@dataclass
class SkillRow:
    skill: Skill
    competent: bool
    pool: Pool
    asked: Terms | None  # the call that a roll of this skill answers
    in_full: bool
    sizes: dict[str, int]

    @property
    def id(self) -> str:
        """Safe in HTML, and the same wherever the row moves."""
        return self.skill.name.encode().hex()

    @property
    def standing(self) -> str:
        return _("Competent") if self.competent else _("Allround")

    @property
    def faces(self) -> list[str]:
        return words.faces(self.pool.table) if self.in_full else []

    @property
    def odds(self) -> list[Odds]:
        """A call has settled the number; the skill then offers no other."""
        offered = [self.asked.needs] if self.asked else USUAL_NEEDS
        return [self.pool.odds(needs) if self.in_full else Odds(needs) for needs in offered]


def _in_order(screen: CharacterScreen) -> list[Skill]:
    """Competent ones first, led by those whose table is their own."""

    def place(skill: Skill) -> tuple[bool, bool, str]:
        competent = skill.name in screen.competences
        return not competent, not (competent and skill.table), sort_key(skill.name)

    return sorted(screen.universe.skills, key=place)


class _Pools:
    """Each skill's dice under the options that are set and the calls that wait."""

    def __init__(self, screen: CharacterScreen) -> None:
        self.universe, self.competences = screen.universe, screen.competences
        self.budget = amounts_of(screen.character)
        self.help_dice = screen.typed(HELP_DICE, "help_dice") or 0
        calls = asking.open_calls(screen.viewer, screen.character)
        self.asked = {terms.skill: terms for terms in map(asking.terms_of, reversed(calls))}

    def of(self, skill: Skill, competence: bool) -> Pool:
        granted = self.asked[skill.name].help_dice if skill.name in self.asked else 0
        count = self.universe.pool(competence and skill.name in self.competences)
        count = min(count + max(granted, self.help_dice), MOST_DICE)
        return Pool(skill.table or self.universe.simple_table, count, self.budget)


def _skills(screen: CharacterScreen) -> dict[str, Any]:
    pools, opened, rows = _Pools(screen), screen.asked("opened"), []
    for place, skill in enumerate(_in_order(screen)):
        pool = pools.of(skill, uses_competence(screen.query))
        ahead = place == 0 or (place < _MOST_ROWS_AHEAD and pool.count <= _MOST_DICE_AHEAD)
        competent, asked = skill.name in screen.competences, pools.asked.get(skill.name)
        sizes = asking.pool_sizes(screen.universe, competent, asked)
        rows.append(SkillRow(skill, competent, pool, asked, ahead or skill.name == opened, sizes))
    return {"rows": rows, "retired": screen.character.retired}


def _tables(screen: CharacterScreen) -> dict[str, Any]:
    """Those of the competent skills, each once."""
    sharing: dict[str, list[str]] = {}
    for skill in _in_order(screen):
        if skill.name in screen.competences:
            sharing.setdefault(skill.name if skill.table else "", []).append(skill.name)
    tables = [(", ".join(names), screen.universe.table(names[0])) for names in sharing.values()]
    return {"tables": [(names, words.faces(table), table) for names, table in tables]}


def _odds(screen: CharacterScreen) -> dict[str, Any]:
    if (skill := screen.skill_asked_about) is None:
        raise Http404
    pools, columns = _Pools(screen), {}
    if skill.name in screen.competences:
        columns[_("With Competence")] = pools.of(skill, competence=True)
    columns[_("Allround only")] = pools.of(skill, competence=False)
    return {"skill": skill, "odds": odds_table(columns)}


def _choice(screen: CharacterScreen) -> dict[str, Any]:
    return {
        "choices": [
            Choice(row) for row in challenges.waiting(screen.viewer).filter(character=screen.subject_id)
        ],
        "proposal": Proposal.objects.filter(character=screen.subject_id, character__retired=False).first(),
    }


PARTS = {
    "skills": Part("pool/sheet/skills.html", f"ask:{{id}} character:{{id}} {NUMBERS}", context=_skills),
    "tables": Part("pool/sheet/tables.html", "campaign competence:{id}", context=_tables),
    "odds": Part(
        "pool/sheet/odds.html",
        f"ask:{{id}} {NUMBERS}",
        dialog=gettext_lazy("Odds of {screen.skill_asked_about.name}"),
        context=_odds,
    ),
    "choice": Part(
        "pool/sheet/choice.html",
        "proposal:{id} resource:{id} character:{id}",
        sent_on=[WaitingChallenge],
        context=_choice,
        while_shown="campaign",
    ),
}
