"""Challenges on the Conductor's panel: who is competent, the task, and what waits."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.pool.challenges import challenges
from games.pool.challenges.chances import USUAL_NEEDS, Odds, Pool, pool_of
from games.pool.challenges.choices import Choice
from games.pool.challenges.forms import HELP_DICE, NEEDS
from games.pool.challenges.terms import Terms
from games.pool.characters.characters import competences_of
from games.pool.characters.screen import PartyScreen
from rolls.models import Proposal, WaitingChallenge
from rules.pool import words
from rules.text import sort_key
from screens.screen import Part
from sheets.access import party
from sheets.models import Character

_NUMBERS = "campaign character competence resource"


def _who_has(screen: PartyScreen) -> dict[str, Any]:
    """For each skill, whether each of the party is competent."""
    held = [competences_of(character) for character in screen.party]
    skills = sorted(screen.universe.skills, key=lambda skill: sort_key(skill.name))
    return {"rows": [(skill, [skill.name in names for names in held]) for skill in skills]}


def _task(screen: PartyScreen) -> dict[str, Any]:
    if (skill := screen.skill_asked_about) is None:
        return {}
    only = screen.asked("only")
    # Nobody would answer for an unclaimed character.
    ticked = [only] if only else [character.id for character in screen.party if character.seat_id]
    return {
        "skill": skill,
        "faces": words.faces(screen.universe.table(skill.name)),
        "who": [(each, pool_of(screen.universe, each, skill.name).count) for each in screen.party],
        "only": only,
        "ticked": ticked,
        "usual_needs": [Odds(needs) for needs in USUAL_NEEDS],
    }


def _task_odds(screen: PartyScreen) -> dict[str, Any]:
    if (skill := screen.skill_asked_about) is None:
        return {}
    terms = Terms(
        skill.name,
        needs=screen.typed(NEEDS, "needs") or 1,
        help_dice=screen.typed(HELP_DICE, "help_dice") or 0,
        helper=screen.asked("helper"),
        helped=screen.asked("helped"),
    )
    columns, rows = sorted({*USUAL_NEEDS, terms.needs}), []
    for character in screen.party:
        pool = pool_of(screen.universe, character, skill.name, terms.of(character).help_dice)
        rows.append((character, pool, [pool.odds(needs) for needs in columns]))
    return {"columns": [Odds(needs) for needs in columns], "rows": rows}


def _proposals(screen: PartyScreen) -> list[tuple[Character, str, Pool]]:
    skills = [skill.name for skill in screen.universe.skills]
    rows = Proposal.objects.filter(character__in=party(screen.viewer), skill__in=skills)
    rows = rows.prefetch_related("character__competences", "character__resources").order_by("character__name")
    return [(row.character, row.skill, pool_of(screen.universe, row.character, row.skill)) for row in rows]


def _choices(screen: PartyScreen) -> list[Choice]:
    return [Choice(row) for row in challenges.waiting(screen.viewer)]


def _waiting(screen: PartyScreen) -> dict[str, Any]:
    return {"proposals": _proposals(screen), "choices": _choices(screen)}


def unfinished(screen: PartyScreen) -> list[str]:
    proposed = [
        _("%(name)s’s proposal of %(skill)s") % {"name": character.name, "skill": skill}
        for character, skill, _pool in _proposals(screen)
    ]
    return [*proposed, *(choice.title for choice in _choices(screen))]


def _end(screen: PartyScreen) -> dict[str, Any]:
    """For each resource that somebody is short of, what a refill would do."""
    short: dict[str, list[str]] = {}
    for character in screen.party:
        for each in character.resources.all():
            if each.current < each.maximum:
                short.setdefault(each.name, []).append(f"{character.name} {each.current} → {each.maximum}")
    return {"shortfalls": list(short.items())}


PARTS = {
    "waiting": Part(
        "pool/panel/waiting.html",
        "campaign character seat proposal",
        context=_waiting,
        sent_on=[WaitingChallenge],
        while_shown="competence resource entry",
    ),
    "who-has": Part("pool/panel/who_has.html", "campaign character competence", context=_who_has),
    "task": Part("pool/panel/task.html", "campaign character", context=_task),
    "task-odds": Part("pool/panel/task_odds.html", _NUMBERS, context=_task_odds),
    "end": Part(
        "pool/panel/end.html",
        "resource character waitingchallenge ask proposal",
        dialog=gettext_lazy("End session {screen.campaign.session_number}"),
        context=_end,
    ),
}
