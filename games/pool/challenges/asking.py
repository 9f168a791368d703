"""Before the roll: a player's proposal, and the Conductor's call."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db.models import Q, prefetch_related_objects
from django.utils.translation import gettext as _

from campaigns.forms import cleaned
from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from games.pool.challenges import challenges
from games.pool.challenges.chances import pool_of
from games.pool.challenges.clues import revise_clues
from games.pool.challenges.facts import ProposalDropped, Proposed
from games.pool.challenges.forms import AnswerForm
from games.pool.challenges.terms import Terms, uses_competence
from games.pool.characters.characters import competences_of
from games.pool.universe.facts import Revised
from games.pool.universe.history import present_name
from games.pool.universe.revisions import Revision, revise, universe_of
from rolls import calls
from rolls.models import Ask, Proposal
from rules.language import labelled
from rules.pool import words
from rules.pool.universe import Universe
from sheets.models import Character


def propose(draft: Draft, character: Character, skill: str) -> None:
    """It takes the place of any earlier proposal."""
    name = universe_of(draft.campaign).skill(skill).name
    draft.remove(*Proposal.objects.filter(character=character))
    draft.add(Proposal(character=character, skill=name))
    draft.record(Proposed(skill=name), character)


def drop_proposal(draft: Draft, character: Character) -> None:
    for proposal in Proposal.objects.filter(character=character):
        draft.remove(proposal)
        draft.record(ProposalDropped(skill=proposal.skill, declined=draft.viewer.is_gm), character)


def _title(skill: str, needs: int, help_given: str) -> str:
    if help_given:
        return _("%(skill)s, needs %(needs)d, %(help)s") % {
            "skill": skill,
            "needs": needs,
            "help": help_given,
        }
    return _("%(skill)s, needs %(needs)d") % {"skill": skill, "needs": needs}


class ChallengeCall(calls.Call):
    KIND = "challenge-call"

    skill: str
    needs: int
    help_dice: int = 0
    helper: str = ""
    helped: str = ""  # a name, where several were asked and one gets the help

    def title(self) -> str:
        given = words.help_given(self.help_dice, self.helper)
        if self.helped:
            given = _("%(help)s for %(name)s") % {"help": given, "name": self.helped}
        return _title(self.skill, self.needs, given)

    def title_now(self, asks: Sequence[Ask], viewer: Viewer) -> str:
        """Only an ask that is still open has followed its skill's renaming."""
        names = [terms_of(ask).skill for ask in asks if not (ask.answer_id or ask.closed)]
        skill = names[0] if names else present_name(viewer.campaign, self.skill, asks[0].call)
        return self.model_copy(update={"skill": skill}).title()

    def dice(self, asks: Sequence[Ask], viewer: Viewer) -> dict[str, str]:
        prefetch_related_objects([ask.character for ask in asks], "competences")
        universe, dice = universe_of(viewer.campaign), {}
        for ask in asks:
            terms = terms_of(ask)
            own = universe.pool(terms.skill in competences_of(ask.character))
            dice[ask.id] = f"{own + terms.help_dice}d6"
        return dice

    def prompt(self, ask: Ask, viewer: Viewer) -> calls.Prompt:
        universe, terms = universe_of(viewer.campaign), terms_of(ask)
        full = pool_of(universe, ask.character, terms.skill, terms.help_dice)
        bare = pool_of(universe, ask.character, terms.skill, terms.help_dice, competence=False)
        without = labelled(bare, bare.odds(terms.needs)) if bare.count < full.count else ""
        title = _title(terms.skill, terms.needs, words.help_given(terms.help_dice, terms.helper))
        hint = labelled(full, full.odds(terms.needs))
        sizes = pool_sizes(universe, terms.skill in competences_of(ask.character), terms)
        return calls.Prompt(title, hint, "pool/sheet/asked.html", {"without": without, "sizes": sizes})

    def answer(self, draft: Draft, ask: Ask, choices: Any) -> None:
        """The Conductor's number stands. More help may have been granted aloud since."""
        terms, given = terms_of(ask), cleaned(AnswerForm, choices)
        help_dice = max(terms.help_dice, given["help_dice"])
        terms = replace(terms, help_dice=help_dice, competence=uses_competence(choices))
        challenges.roll(draft, [ask.character], terms, given["secret"])

    def hindrance(self, ask: Ask) -> str:
        return _("%(skill)s is no longer in the Universe.") % {"skill": terms_of(ask).skill}


def terms_of(ask: Ask) -> Terms:
    return Terms(**ask.terms)


def pool_sizes(universe: Universe, competent: bool, asked: Terms | None) -> dict[str, int]:
    """What a page needs to count a roll's dice, whichever options are set."""
    return {
        "allround": universe.pool(competent=False),
        "competent": universe.pool(competent),
        "granted": asked.help_dice if asked else 0,
    }


def call_for(draft: Draft, characters: Sequence[Character], terms: Terms, reason: str) -> None:
    terms.check_help(characters)
    universe, asks = universe_of(draft.campaign), []
    skill = universe.skill(terms.skill).name
    for character in characters:
        own = terms.of(character)
        universe.pool(skill in competences_of(character), own.help_dice)  # refuses too many dice
        asked = {"skill": skill, "needs": own.needs, "help_dice": own.help_dice, "helper": own.helper}
        asks.append(Ask(character=character, terms=asked))
    draft.remove(*Proposal.objects.filter(character__in=characters, skill=skill))
    call = ChallengeCall(skill=skill, needs=terms.needs, reason=reason)
    if helped := [character for character in characters if terms.of(character).help_dice]:
        call.help_dice, call.helper = terms.help_dice, terms.helper
        if len(helped) == 1 and len(characters) > 1:
            call.helped = helped[0].name
    calls.make(draft, call, asks)


def open_calls(viewer: Viewer, character: Character) -> list[Ask]:
    """Those that this character can answer, oldest first."""
    return list(calls.waiting(viewer).filter(character=character, hindrance=""))


def roll_or_answer(draft: Draft, character: Character, terms: Terms, secret: bool) -> None:
    """A roll of a skill that has been called for is the answer to that call."""
    skill = universe_of(draft.campaign).skill(terms.skill).name
    for ask in calls.known_to_tap(draft, character):
        if terms_of(ask).skill == skill:
            competence = "on" if terms.competence else "off"
            calls.answer(
                draft, ask, {"competence": competence, "help_dice": terms.help_dice, "secret": secret}
            )
            return
    challenges.roll(draft, [character], terms, secret)


def revise_in_play(draft: Draft, revision: Revision, fact: Revised) -> None:
    revise(draft, revision, fact)
    revise_waiting(draft, revision, Q())
    revise_clues(draft, revision, Q())


def revise_waiting(draft: Draft, revision: Revision, among: Q) -> None:
    """Calls and proposals follow their skill's new name, and end with it."""
    skills, at_the_table = revision.skills, Q(character__campaign=draft.campaign) & among
    for ask in Ask.objects.filter(at_the_table, answer=None, closed=False):
        if name := skills.get(was := terms_of(ask).skill, was):
            draft.set(ask, terms=ask.terms | {"skill": name})
        else:
            draft.set(ask, hindrance="skill-removed")
    for proposal in Proposal.objects.filter(at_the_table):
        if name := skills.get(proposal.skill, proposal.skill):
            draft.set(proposal, skill=name)
        else:
            draft.remove(proposal)


FACTS = (ChallengeCall,)
