"""A Skill Challenge: the roll, the upgrade and the effects. It waits only where there is a choice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, grouped, kind, listed_changes
from campaigns.journal.sequels import sequels
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.pool.challenges.throws import Throw, challenge_of, describe_throw
from games.pool.characters.characters import competences_of
from games.pool.universe.revisions import universe_of
from rolls import secrecy
from rolls.models import Proposal, WaitingChallenge
from rolls.rerolls import repeats_undone_roll
from rules.errors import Refused
from rules.pool.challenge import Challenge, Offer, resources_after
from sheets.models import Character, Resource


@dataclass(frozen=True)
class Terms:
    skill: str
    needs: int
    help_dice: int = 0
    competence: bool = True  # false where the player leaves the Competence Dice out


def waiting(viewer: Viewer) -> QuerySet[WaitingChallenge]:
    rows = WaitingChallenge.objects.filter(character__campaign=viewer.campaign).order_by("entry__seq", "id")
    rows = rows.select_related("character").prefetch_related("character__resources")
    return rows if viewer.is_gm else rows.filter(secret=False)


def roll(
    draft: Draft, characters: Sequence[Character], terms: Terms, secret: bool = False, reason: str = ""
) -> None:
    """A secret challenge changes no sheet and holds up no player: its effects wait for the Conductor."""
    if not secret:
        for row in waiting(draft.viewer).filter(character__in=characters, secret=False):
            raise Refused(f"{row.character.name}’s {row.throw['key']} challenge still waits for a choice.")
    throws = [_throw(draft, character, terms, secret) for character in characters]
    skill, audience = throws[0]["key"], secrecy.audience_of(draft, characters, secret)
    again = repeats_undone_roll(draft, characters[0], skill, audience)
    for character, throw in zip(characters, throws, strict=True):
        if not secret:
            draft.remove(*Proposal.objects.filter(character=character, skill=skill))
        _go_on(draft, WaitingChallenge(character=character, entry=draft.entry, throw=throw, secret=secret))
    told = {"name": skill, "again": again, "began": draft.entry.id, "reason": reason}
    secrecy.record_roll(draft, "challenge", characters, secret, throws=throws, **told)
    if secret:
        draft.leave_undo_to_gm()


def _throw(draft: Draft, character: Character, terms: Terms, secret: bool) -> Throw:
    universe = universe_of(draft.campaign)
    skill = universe.skill(terms.skill).name
    competent, table = skill in competences_of(character), universe.table(skill)
    count = universe.pool(competent and terms.competence, terms.help_dice)
    purpose = f"{character.name}: {skill}, needs {terms.needs}"
    remarks = ["without Competence Dice"] * (competent and not terms.competence)
    remarks += [f"help +{terms.help_dice}"] * bool(terms.help_dice)
    return Throw(
        character=character.id,
        who=character.name,
        key=skill,
        table=table.model_dump(mode="json", exclude_defaults=True),
        resources={resource.name: resource.id for resource in character.resources.all()},
        needs=terms.needs,
        dice=list(Challenge.roll(table, terms.needs, count, draft.dice, purpose).dice),
        upgradable=not secret,
        upgraded=[],
        remarks=remarks,
        taken=None,
    )


def _resources(row: WaitingChallenge) -> dict[str, Resource]:
    """Under the names that they had when the dice fell."""
    now = {resource.id: resource for resource in row.character.resources.all()}
    return {name: now[key] for name, key in row.throw["resources"].items() if key in now}


def _has(row: WaitingChallenge) -> dict[str, int]:
    return {name: resource.current for name, resource in _resources(row).items()}


def offers(row: WaitingChallenge) -> list[Offer]:
    return challenge_of(row.throw).offers(_has(row)) if row.throw["upgradable"] else []


def _go_on(draft: Draft, row: WaitingChallenge) -> None:
    challenge = challenge_of(row.throw)
    if offers(row) or (challenge.wholes and (challenge.beaten or row.secret)):
        draft.add(row)
    else:
        trigger(draft, row, ())


def trigger(draft: Draft, row: WaitingChallenge, chosen: Collection[int]) -> None:
    challenge, resources = challenge_of(row.throw), _resources(row)
    maximums = {name: resource.maximum for name, resource in resources.items()}
    for name, amount in resources_after(challenge.triggered(chosen), _has(row), maximums).items():
        draft.set(resources[name], current=amount)
    row.throw["taken"] = sorted(set(chosen)) if challenge.beaten else challenge.preselected


def upgrade(draft: Draft, row: WaitingChallenge, positions: Collection[int]) -> None:
    challenge = challenge_of(row.throw).upgrade(positions, {} if row.secret else _has(row))
    resources = _resources(row)
    for name, cost in challenge.cost.items():
        draft.set(resources[name], current=resources[name].current - cost)
    draft.remove(row)
    # A new row, so that a tap meant for the question before cannot answer the next.
    throw = row.throw | {"upgraded": list(challenge.upgraded)}
    upgraded = WaitingChallenge(character=row.character, entry=row.entry, throw=throw)
    _go_on(draft, upgraded)
    _record_step(draft, upgraded)


def finish(draft: Draft, row: WaitingChallenge, chosen: Collection[int]) -> None:
    take_away(draft, row)
    trigger(draft, row, chosen)
    _record_step(draft, row)


def take_away(draft: Draft, row: WaitingChallenge) -> None:
    draft.remove(row)
    row.throw = dict(row.throw)  # the journal keeps the one that it was removed with


def _record_step(draft: Draft, row: WaitingChallenge) -> None:
    rolled = row.entry.data
    kept = {name: rolled[name] for name in ("name", "again", "began", "own_dice") if name in rolled}
    secrecy.record_roll(draft, "challenge", [row.character], False, throws=[row.throw], **kept)
    for ask in row.character.asks.filter(answer__data__began=row.entry_id):
        draft.set(ask, answer_id=draft.entry.id)  # so that the call shows how it ended
    if rolled.get("gm_undoes") or row.entry.seat_id != draft.seat.id:
        draft.leave_undo_to_gm()


def _resting_on(entry: Entry) -> list[Entry]:
    """Effects that a player has been told of must be taken back where that player can see it."""
    later = sequels(entry)
    if any(each.data.get("effects") for each in later):
        raise Refused("Its effects have been applied. Undo those first.")
    return later


@kind("challenge", is_result=True, undone_with=_resting_on, explains_changes=True)
@secrecy.guarded
def describe_challenge(entry: Entry, viewer: Viewer) -> Line:
    line = grouped(entry.data["name"], [describe_throw(throw) for throw in entry.data["throws"]])
    line.notes += ["re-roll"] * entry.data["again"]
    line.details += listed_changes(entry, viewer)
    return line
