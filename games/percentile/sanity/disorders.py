"""Gaining a disorder, which can bring the cured ones back, and holding together against one."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience
from games.percentile.combat.able import require_able
from games.percentile.operatives import lists
from games.percentile.sanity import minds
from games.percentile.sanity.facts import Relapse
from games.percentile.sanity.relief_facts import DisorderGained, HeldTogether, WillGaveOut
from games.percentile.skills import chances
from games.percentile.skills.throws import throw
from rules.errors import Refused
from rules.percentile import rolls, sanity
from rules.percentile.ability import Activity
from sheets.models import Character, Disorder


def gain(draft: Draft, character: Character, name: str = "") -> list[Relapse]:
    """With no name, it waits for the Administrator to give it one."""
    lists.append(draft, character, "disorders", name=name)
    chance = chances.held(character, chances.SAN)
    if chance is None:
        return []
    target = chances.target(character, chance).number
    relapses = []
    for cured in character.disorders.filter(cured=True):
        purpose = _("SAN test: does %(disorder)s come back?") % {"disorder": cured.shown_name}
        [die] = draft.dice.roll(100, purpose=purpose)
        came_back = not rolls.outcome(die, target).succeeded
        draft.set(cured, cured=not came_back)
        relapses.append(Relapse(disorder=cured.name, die=die, target=target, came_back=came_back))
    return relapses


def gain_by_hand(draft: Draft, character: Character, name: str) -> None:
    relapses = gain(draft, character, name)
    draft.record(DisorderGained(relapses=relapses), character)
    if relapses:
        draft.leave_undo_to_gm()


def hold_together(draft: Draft, character: Character, bond_id: str, disorder: Disorder | None) -> None:
    """Against an attack of the disorder or, with none, against temporary insanity."""
    if disorder is None and not character.operative.insane:
        raise Refused(_("%(name)s is not insane now.") % {"name": character.name})
    if disorder and disorder.cured:
        raise Refused(_("That disorder is cured."))
    require_able(character, Activity.WITHSTAND)
    chance = chances.find(character, chances.SAN)
    place, bond = minds.bond_among(character, bond_id)
    effort = sanity.hold_together(minds.mind_of(character), place, draft.dice)
    minds.store(draft, character, effort.mind)
    against = disorder.name if disorder else None
    draft.leave_undo_to_gm()
    if not effort.worked:
        draft.record(WillGaveOut(disorder=against, die=effort.die), character)
        return
    thrown = throw(draft, character, chance)
    if disorder is None and thrown.outcome.succeeded:
        draft.set(character.operative, insane=False)
    # Where SAN is hidden, the table is not told that there was anything to hold together against.
    private = draft.campaign.hide_sanity or character.is_npc
    held = HeldTogether(throws=[thrown], disorder=against, bond=bond.name, die=effort.die)
    draft.record(held, character, audience=Audience.OWNER if private else Audience.PUBLIC)
