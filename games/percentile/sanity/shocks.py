"""A SAN test, the choice to project, and all that follows from the loss."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow
from campaigns.models import Audience
from campaigns.prepared import prepared
from campaigns.viewer import Viewer
from games.percentile.combat.able import bar_to, called_on
from games.percentile.sanity import disorders, minds
from games.percentile.sanity.facts import Aftermath, Projected, SanLost, SanTested, source_in_words
from games.percentile.sanity.offers import Offers, answering
from games.percentile.sanity.relief_facts import LossLeft
from games.percentile.skills import chances
from games.percentile.skills.chances import Chance, Target
from games.percentile.skills.throws import aim_in_words, throw
from rolls import calls, secrecy
from rolls.models import Ask, PendingLoss
from rules.errors import Refused
from rules.percentile import sanity
from rules.percentile.ability import Activity, Bar
from rules.percentile.rolls import Modifier
from rules.percentile.san_loss import Loss, Source
from rules.text import dotted
from sheets import resources
from sheets.models import Character

_pending_losses = prepared(PendingLoss, "t.character_id = %s")


@dataclass(frozen=True)
class Shock:
    loss: Loss
    source: Source
    reason: str = ""
    modifier: int = 0


def pending_loss(character: Character) -> PendingLoss | None:
    return next(iter(_pending_losses(character.id)), None)


def _aim(character: Character, shock: Shock) -> tuple[Chance, Target]:
    if code := _without_san(character):
        raise Refused(_hindrance_in_words(code, character))
    chance = chances.find(character, chances.SAN)
    usual = chances.target(character, chance, [Modifier(shock.modifier)])
    number = sanity.san_target(minds.mind_of(character), shock.source, usual.modifiers)
    return chance, Target(number, usual.modifiers, hopeless=number == 0)


def test(draft: Draft, character: Character, shock: Shock) -> None:
    if pending_loss(character):
        raise Refused(_("%(name)s must first take or project the last loss.") % {"name": character.name})
    chance, target = _aim(character, shock)
    thrown = throw(draft, character, chance, target=target)
    # A player who may not know the amount cannot be the one to roll it.
    dice = draft.dice if draft.viewer.may_see(Audience.SANITY, character.id) else draft.app_dice()
    rolled = shock.loss.roll(thrown.outcome, dice)
    # Where SAN is hidden, being offered the choice must not tell that something was lost.
    worth_asking = rolled.total > 0 or draft.campaign.hide_sanity
    aftermath = None
    if worth_asking and sanity.can_project(minds.mind_of(character)):
        draft.add(
            PendingLoss(character=character, entry=draft.entry, amount=rolled.total, source=shock.source)
        )
    else:
        aftermath = suffer(draft, character, rolled.total, shock.source)
    tested = SanTested(
        throws=[thrown],
        loss=str(shock.loss),
        source=shock.source,
        faces=list(rolled.faces),
        amount=rolled.total,
        aftermath=aftermath,
    )
    secrecy.record_roll(draft, tested, [character], False)
    draft.leave_undo_to_gm()


def resolve(draft: Draft, character: Character, bond_id: str) -> None:
    """Takes the waiting loss, projecting it first if a Bond is named."""
    pending = pending_loss(character)
    if pending is None:
        raise Refused(_("That loss has already been taken."))
    lost = _take(draft, character, minds.mind_of(character), pending.amount, Source(pending.source), bond_id)
    draft.remove(pending)
    follow(draft, pending.entry)
    draft.record(lost, character)


def explain(draft: Draft, character: Character, loss_id: str, source: Source | None, bond_id: str) -> None:
    """Gives SAN that was taken off by hand the consequences of a shock or, with no source, none."""
    losses = Offers(draft.viewer).card_losses(character.id)
    loss = next((each for each in losses if each.id == loss_id), None)
    if loss is None:
        raise Refused(_("That loss has already been taken."))
    if source is None:
        # The later ones go too, so that one tap clears away what nobody answered.
        entries = [entry for each in losses[losses.index(loss) :] for entry in each.entries]
        draft.record(LossLeft(answers=answering(draft, entries)), character, audience=Audience.SANITY)
        return
    san = resources.resource_named(draft, character, "SAN")
    before = replace(minds.mind_of(character), san=min(san.current + loss.amount, san.maximum))
    lost = _take(draft, character, before, before.san - san.current, source, bond_id)
    lost.answers = answering(draft, loss.entries)
    draft.record(lost, character)


def _take(
    draft: Draft, character: Character, mind: sanity.Mind, amount: int, source: Source, bond_id: str
) -> SanLost:
    projected = None
    if bond_id:
        place, bond = minds.bond_among(character, bond_id)
        projection = sanity.project(mind, amount, place, draft.dice)
        mind, amount = projection.mind, projection.loss
        projected = Projected(bond=bond.name, die=projection.die, worked=projection.worked)
    draft.leave_undo_to_gm()
    return SanLost(projected=projected, aftermath=_suffer(draft, character, mind, amount, source))


def suffer(draft: Draft, character: Character, amount: int, source: Source) -> Aftermath:
    """A loss with all its consequences, but no test and no projecting. It records nothing."""
    return _suffer(draft, character, minds.mind_of(character), amount, source)


def _suffer(draft: Draft, character: Character, mind: sanity.Mind, amount: int, source: Source) -> Aftermath:
    after = sanity.take_loss(mind, amount, source, draft.dice)
    minds.store(draft, character, after.mind)
    if after.insane:
        draft.set(character.operative, insane=True)
    if after.adaptation_cost:
        minds.store_stats(draft, character, after.mind)
    return Aftermath(
        amount=amount,
        before=mind.san,
        after=after.mind.san,
        breaking_point=after.mind.breaking_point,
        source=source,
        boxes=(mind.boxes(source), after.mind.boxes(source)),
        insane=after.insane,
        disorder=after.disorder,
        lost=after.lost,
        adaptation_cost=after.adaptation_cost,
        relapses=disorders.gain(draft, character) if after.disorder else [],
    )


def _without_san(character: Character) -> str:
    """The code of why they cannot be tested, if they cannot."""
    chance = chances.held(character, chances.SAN)
    if chance is None:
        return "no-san"
    return (bar_to(character, Activity.WITHSTAND) or "") if chance.base else "lost"


def _hindrance_in_words(code: str, character: Character) -> str:
    if code in (Bar.DEAD, Bar.UNCONSCIOUS):
        return Bar(code).in_words(character.name)
    words = (
        _("%(name)s is lost, and has no SAN left to test.")
        if code == "lost"
        else _("%(name)s does not have SAN.")
    )
    return words % {"name": character.name}


def call_for(draft: Draft, characters: Sequence[Character], shock: Shock) -> None:
    terms = {"loss": str(shock.loss), "source": shock.source, "modifier": shock.modifier}
    asks = [Ask(character=each, terms=terms, hindrance=_without_san(each)) for each in called_on(characters)]
    calls.make(draft, SanCall(reason=shock.reason), asks)


def _shock(ask: Ask) -> Shock:
    return Shock(Loss.parse(ask.terms["loss"]), Source(ask.terms["source"]), modifier=ask.terms["modifier"])


class SanCall(calls.Call):
    KIND = "san-call"

    def title(self) -> str:
        return _("a SAN test")

    def prompt(self, ask: Ask, viewer: Viewer) -> calls.Prompt:
        shock = _shock(ask)
        chance, target = _aim(ask.character, shock)
        title, aim = aim_in_words(viewer, chance, target)
        if viewer.is_gm:
            title += f" {shock.loss}"
        hints = [_("adapted") if target.number == 100 else aim, source_in_words(shock.source)]
        return calls.Prompt(title, dotted(*hints))

    def answer(self, draft: Draft, ask: Ask, choices: Any) -> None:
        test(draft, ask.character, _shock(ask))

    def hindrance(self, ask: Ask) -> str:
        return _hindrance_in_words(ask.hindrance, ask.character)


FACTS = (SanCall,)
