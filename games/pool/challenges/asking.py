"""Before the roll: a player's proposal, and the Conductor's call."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, kind, names_for
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.pool.challenges import challenges
from games.pool.challenges.challenges import Terms
from games.pool.challenges.chances import pool_of
from games.pool.characters.characters import competences_of
from games.pool.universe.revisions import Revision, revise, universe_of
from rolls import calls
from rolls.models import Ask, Proposal
from sheets.models import Character


def uses_competence(choices: Mapping[str, object]) -> bool:
    """On unless a form says otherwise."""
    return choices.get("competence") != "off"


def propose(draft: Draft, character: Character, skill: str) -> None:
    """It takes the place of any earlier proposal."""
    name = universe_of(draft.campaign).skill(skill).name
    draft.remove(*Proposal.objects.filter(character=character))
    draft.add(Proposal(character=character, skill=name))
    draft.record("proposal", character, what=f"Proposed {name}")


def drop_proposal(draft: Draft, character: Character) -> None:
    for proposal in Proposal.objects.filter(character=character):
        draft.remove(proposal)
        how = "declined" if draft.viewer.is_gm else "withdrawn"
        draft.record("proposal-dropped", character, what=f"Proposal {how}: {proposal.skill}")


@kind("proposal", skips_result_card=True)
@kind("proposal-dropped", is_result=True)
def describe_proposal(entry: Entry, viewer: Viewer) -> Line:
    return Line(entry.data["what"], names_for(entry, viewer), figure="?")


def call_for(draft: Draft, characters: Sequence[Character], terms: Terms, reason: str) -> None:
    universe = universe_of(draft.campaign)
    skill = universe.skill(terms.skill).name
    for character in characters:
        universe.pool(skill in competences_of(character), terms.help_dice)  # refuses too many dice
    draft.remove(*Proposal.objects.filter(character__in=characters, skill=skill))
    asked = {"skill": skill, "needs": terms.needs, "help_dice": terms.help_dice}
    asks = [Ask(character=character, kind="challenge", terms=asked) for character in characters]
    calls.call(draft, _title(replace(terms, skill=skill)), reason, asks)


def _title(terms: Terms) -> str:
    return f"{terms.skill}, needs {terms.needs}" + (f", help +{terms.help_dice}" if terms.help_dice else "")


def _prompt(ask: Ask, viewer: Viewer) -> calls.Prompt:
    universe, terms = universe_of(viewer.campaign), Terms(**ask.terms)
    full, bare = (pool_of(universe, ask.character, terms.skill, terms.help_dice, on) for on in (True, False))
    hint = f"{full}: {full.odds(terms.needs)}"
    without = f"{bare}: {bare.odds(terms.needs)}" if bare.count < full.count else ""
    context = {"skill": terms.skill, "without": without}
    return calls.Prompt(_title(terms), hint, "pool/sheet/asked.html", context)


def _answer(draft: Draft, ask: Ask, choices: Mapping[str, object]) -> None:
    challenges.roll(draft, [ask.character], replace(Terms(**ask.terms), competence=uses_competence(choices)))


calls.CALL_KINDS["challenge"] = calls.CallKind(_prompt, _answer)


def revise_in_play(draft: Draft, revision: Revision, what: str) -> None:
    """Revises the Universe; calls and proposals follow their skill's new name, or end with it."""
    revise(draft, revision, what)
    skills = revision.skills
    for ask in calls.waiting(draft.viewer).filter(kind="challenge"):
        if name := skills.get(was := ask.terms["skill"], was):
            draft.set(ask, terms=ask.terms | {"skill": name})
        else:
            draft.set(ask, hindrance=f"{was} is no longer in the Universe.")
    for proposal in Proposal.objects.filter(character__campaign=draft.campaign):
        if name := skills.get(proposal.skill, proposal.skill):
            draft.set(proposal, skill=name)
        else:
            draft.remove(proposal)
