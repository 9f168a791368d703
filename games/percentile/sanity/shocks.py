"""A SAN test, the choice to project, and all that follows from the loss."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, kind, names_for
from campaigns.journal.sequels import follow, sequels
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.percentile.sanity import minds
from games.percentile.skills import chances
from games.percentile.skills.chances import Chance, Target
from games.percentile.skills.throws import Throw, aim_in_words, describe_throw, throw
from rolls import calls, secrecy
from rolls.models import Ask, PendingLoss
from rules.dice import AppDice
from rules.errors import Refused
from rules.percentile import sanity
from rules.percentile.rolls import Modifier
from rules.percentile.san_loss import Loss, Source
from sheets.models import Character


@dataclass(frozen=True)
class Shock:
    loss: Loss
    source: Source
    reason: str = ""
    modifier: int = 0


def _aim(character: Character, shock: Shock) -> tuple[Chance, Target]:
    chance = chances.find(character, chances.SAN)
    if not chance.base:
        raise Refused(f"{character.name} is lost, and has no SAN left to test.")
    usual = chances.target(character, chance, [Modifier(shock.modifier)])
    number = sanity.san_target(minds.mind_of(character), shock.source, usual.modifiers)
    return chance, Target(number, usual.modifiers, hopeless=number == 0)


def test(draft: Draft, character: Character, shock: Shock) -> None:
    if PendingLoss.objects.filter(character=character).exists():
        raise Refused(f"{character.name} must first take or project the last loss.")
    chance, target = _aim(character, shock)
    thrown = throw(draft, character, chance, target=target)
    # A player who may not know the amount cannot be the one to roll it.
    dice = draft.dice if draft.viewer.may_see(Audience.SANITY, character.id) else AppDice()
    rolled = shock.loss.roll(thrown.outcome, dice)
    # Where SAN is hidden, being offered the choice must not tell that something was lost.
    worth_asking = rolled.total > 0 or draft.campaign.hide_sanity
    aftermath = None
    if worth_asking and sanity.can_project(minds.mind_of(character)):
        draft.add(
            PendingLoss(character=character, entry=draft.entry, amount=rolled.total, source=shock.source)
        )
    else:
        aftermath = _suffer(draft, character, minds.mind_of(character), rolled.total, shock.source)
    secrecy.record_roll(
        draft,
        "san-test",
        [character],
        False,
        name="SAN",
        throws=[thrown.model_dump(mode="json")],
        loss=str(shock.loss),
        source=shock.source,
        faces=rolled.faces,
        amount=rolled.total,
        aftermath=aftermath,
    )
    draft.leave_undo_to_gm()


def resolve(draft: Draft, character: Character, bond_id: str) -> None:
    """Takes the waiting loss, projecting it first if a Bond is named."""
    pending = PendingLoss.objects.filter(character=character).select_related("entry").first()
    if pending is None:
        raise Refused("That loss has already been taken.")
    mind, amount, projected = minds.mind_of(character), pending.amount, None
    if bond_id:
        bonds = list(character.bonds.all())
        place = next((place for place, bond in enumerate(bonds) if bond.id == bond_id), -1)
        projection = sanity.project(mind, amount, place, draft.dice)
        mind, amount = projection.mind, projection.loss
        projected = {"bond": bonds[place].name, "die": projection.die, "worked": projection.worked}
    aftermath = _suffer(draft, character, mind, amount, Source(pending.source))
    draft.remove(pending)
    follow(draft, pending.entry)
    draft.record("san-loss", character, projected=projected, aftermath=aftermath)
    draft.leave_undo_to_gm()


def _suffer(
    draft: Draft, character: Character, mind: sanity.Mind, amount: int, source: Source
) -> dict[str, Any]:
    after = sanity.take_loss(mind, amount, source, draft.dice)
    minds.store(draft, character, after)
    return {
        "amount": amount,
        "before": mind.san,
        "after": after.mind.san,
        "breaking_point": after.mind.breaking_point,
        "source": source,
        "boxes": [mind.boxes(source), after.mind.boxes(source)],
        "insane": after.insane,
        "disorder": after.disorder,
        "lost": after.lost,
        "adaptation_cost": after.adaptation_cost,
    }


def _aftermath_in_words(aftermath: dict[str, Any], with_numbers: bool) -> list[str]:
    source, (boxes_before, boxes) = aftermath["source"], aftermath["boxes"]
    costs = "CHA and as much from each Bond" if source == Source.VIOLENCE else "POW"
    new_point = f", and a new Breaking Point of {aftermath['breaking_point']}" if with_numbers else ""
    happened = {
        f"SAN {aftermath['before']} → {aftermath['after']}": with_numbers and aftermath["amount"],
        "No SAN lost": with_numbers and not aftermath["amount"],
        "SAN 0: the Operative is lost": aftermath["lost"],
        "Temporary insanity": aftermath["insane"],
        f"Breaking Point reached: a disorder{new_point}": aftermath["disorder"],
        f"Box {boxes} of {sanity.BOXES} marked for {source}": boxes > boxes_before,
        f"The boxes for {source} are cleared": boxes < boxes_before,
        f"Adapted to {source}, at a cost of {aftermath['adaptation_cost']} {costs}": aftermath[
            "adaptation_cost"
        ],
    }
    return [words for words, holds in happened.items() if holds]


@kind("san-test", is_result=True, undone_with=sequels, explains_changes=True)
@secrecy.guarded
def describe_test(entry: Entry, viewer: Viewer) -> Line:
    data = entry.data
    [thrown] = data["throws"]
    line = describe_throw(Throw(**thrown), viewer)
    if viewer.plays(thrown["character"]):
        with_numbers = viewer.may_see(Audience.SANITY, thrown["character"])
        line.notes += [data["source"], *["adapted"] * (thrown["target"] == 100)]
        if with_numbers:
            faces = f", rolled {' + '.join(map(str, data['faces']))}" if data["faces"] else ""
            line.notes.append(f"loses {data['amount']} ({data['loss']}{faces})")
        line.details = _aftermath_in_words(data["aftermath"], with_numbers) if data["aftermath"] else []
    return line


@kind("san-loss", is_result=True, explains_changes=True)
def describe_loss(entry: Entry, viewer: Viewer) -> Line:
    aftermath, projected = entry.data["aftermath"], entry.data["projected"]
    with_numbers = all(viewer.may_see(Audience.SANITY, subject) for subject in entry.names)
    details = _aftermath_in_words(aftermath, with_numbers)
    if projected and projected["worked"]:
        details.insert(
            0, f"Projected {projected['die']} onto {projected['bond']}: WP and the Bond fall by as much"
        )
    elif projected:
        details.insert(0, f"Projecting {projected['die']} took the last WP and did not help")
    figure = (
        f"−{aftermath['amount']}" if with_numbers and aftermath["amount"] else "0" if with_numbers else "?"
    )
    return Line("SAN loss", names_for(entry, viewer), figure=figure, tone="accent", details=details)


def call_for(draft: Draft, characters: Sequence[Character], shock: Shock) -> None:
    terms = {"loss": str(shock.loss), "source": shock.source, "modifier": shock.modifier}
    asks = [Ask(character=character, kind="san", terms=terms) for character in characters]
    for ask in asks:
        try:
            _aim(ask.character, shock)
        except Refused as refusal:
            ask.hindrance = str(refusal)
    calls.call(draft, "a SAN test", shock.reason, asks)


def _shock(ask: Ask) -> Shock:
    return Shock(Loss.parse(ask.terms["loss"]), Source(ask.terms["source"]), modifier=ask.terms["modifier"])


def _prompt(ask: Ask, viewer: Viewer) -> calls.Prompt:
    shock = _shock(ask)
    chance, target = _aim(ask.character, shock)
    title, aim = aim_in_words(viewer, chance, target)
    if viewer.may_see(Audience.SANITY, ask.character_id):
        title += f" {shock.loss}"
    return calls.Prompt(
        title, " · ".join(filter(None, ["adapted" if target.number == 100 else aim, shock.source]))
    )


def _answer(draft: Draft, ask: Ask, choices: Any) -> None:
    test(draft, ask.character, _shock(ask))


calls.CALL_KINDS["san"] = calls.CallKind(_prompt, _answer)
