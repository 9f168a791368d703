"""First Aid, rest, exhaustion and sleep."""

from django.db.models import QuerySet

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, kind, listed_changes, names_for
from campaigns.journal.sequels import sequels
from campaigns.models import Entry
from campaigns.viewer import Viewer
from games.percentile.skills import chances
from games.percentile.skills.throws import Throw, describe_throw, throw
from rolls import secrecy
from rules.dice import Rolled
from rules.errors import Refused
from rules.percentile import damage
from rules.percentile.rolls import Modifier
from rules.text import signed
from sheets import resources
from sheets.models import Character

FIRST_AID = "first aid"


def patients(viewer: Viewer) -> QuerySet[Character]:
    """Anyone in the party can be treated; an NPC only by the GM's hand."""
    characters = viewer.campaign.characters.filter(retired=False).select_related("operative")
    return characters if viewer.is_gm else characters.filter(is_npc=False)


def first_aid(draft: Draft, healer: Character, patient: Character, modifier: int) -> None:
    hp = patient.resources.filter(name="HP").first()
    if hp is None:
        raise Refused(f"{patient.name} has no HP.")
    damage.check_first_aid(hp.current, hp.maximum, patient.operative.first_aid_tried)
    thrown = throw(draft, healer, chances.usable(healer, FIRST_AID), [Modifier(modifier)])
    healed = damage.first_aid(thrown.outcome, draft.dice)
    resources.shift(draft, hp, healed.total)
    draft.set(patient.operative, first_aid_tried=True)
    _record_test(draft, healer, thrown, healed, "on somebody" if patient.is_npc else f"on {patient.name}")


def rest(draft: Draft, character: Character, modifier: int) -> None:
    hp = resources.resource_named(draft, character, "HP")
    damage.check_can_heal(hp.current)
    thrown = throw(draft, character, chances.find(character, "CON"), [Modifier(modifier)])
    healed = damage.rest(thrown.outcome, draft.dice)
    resources.shift(draft, hp, healed.total)
    _record_test(draft, character, thrown, healed, "a day’s rest")


def _record_test(draft: Draft, character: Character, thrown: Throw, healed: Rolled, note: str) -> None:
    effect = [f"{signed(healed.total)} HP{_faces(healed)}"] * bool(healed.total)
    secrecy.record_roll(
        draft,
        "healing",
        [character],
        False,
        name=thrown.name,
        throws=[thrown.model_dump(mode="json")],
        notes=[note, *effect],
    )


def _faces(rolled: Rolled) -> str:
    return f" (rolled {rolled.faces[0]})" if rolled.faces else ""


@kind("healing", is_result=True, undone_with=sequels)
@secrecy.guarded
def describe_healing(entry: Entry, viewer: Viewer) -> Line:
    line = describe_throw(Throw(**entry.data["throws"][0]), viewer)
    line.notes += entry.data["notes"]
    return line


def exhaust(draft: Draft, character: Character) -> None:
    _change_will(draft, character, "Exhausted", damage.exhaustion(draft.dice), exhausted=True)


def sleep(draft: Draft, character: Character) -> None:
    _change_will(draft, character, "A night’s sleep", damage.sleep(draft.dice), exhausted=False)


def _change_will(draft: Draft, character: Character, what: str, rolled: Rolled, exhausted: bool) -> None:
    resources.shift(draft, resources.resource_named(draft, character, "WP"), rolled.total)
    draft.set(character.operative, exhausted=exhausted)
    draft.record("will", character, what=what, total=rolled.total)


@kind("will", is_result=True)
def describe_will(entry: Entry, viewer: Viewer) -> Line:
    total = entry.data["total"]
    notes = [f"1D6 WP, rolled {abs(total)}", *listed_changes(entry, viewer)]
    return Line(
        entry.data["what"], names_for(entry, viewer), figure=signed(total), tone="accent", notes=notes
    )
