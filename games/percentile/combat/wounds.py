"""Damage that reaches somebody: who takes it, and what armor leaves of it."""

from dataclasses import asdict

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import Line, describe_notice, kind, names_for
from campaigns.journal.sequels import follow, sequels
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from rules.errors import Refused
from rules.percentile import conditions, damage
from rules.text import signed
from sheets import resources
from sheets.models import Character


def struck_by(rolled: Entry) -> set[str]:
    """The characters that a damage roll has been applied to."""
    return {subject for entry in sequels(rolled) if entry.kind == "wound" for subject in entry.names}


def apply_damage(draft: Draft, victim: Character, rolled: Entry) -> None:
    if rolled.undone or victim.id in struck_by(rolled):
        raise Refused(
            "That damage was undone." if rolled.undone else f"{victim.name} has already taken that hit."
        )
    follow(draft, rolled)
    wound(draft, victim, damage.Hit(**rolled.data["hit"]), rolled.data["piercing"])


def put_aside(draft: Draft) -> None:
    """Takes the latest damage roll off the panel without applying it."""
    draft.record("put-aside", audience=Audience.GM, what="Damage put aside")
    draft.keep_quiet()


kind("put-aside")(describe_notice)


def unapplied(viewer: Viewer) -> Entry | None:
    """This game session's latest damage roll, while it may still need a target."""
    this_session = viewer.entries().filter(seq__gte=viewer.campaign.session_first_seq, undone=False)
    latest = this_session.filter(kind__in=["damage", "put-aside"]).first()
    if latest is None or latest.kind != "damage":
        return None
    return latest if latest.data["area"] or not struck_by(latest) else None


def wound(draft: Draft, victim: Character, hit: damage.Hit, piercing: int = 0) -> None:
    hp = resources.resource_named(draft, victim, "HP")
    before = hp.current
    worn = [armor.rating for armor in victim.armor.all() if armor.worn]
    result = damage.wound(before, hit, worn, piercing)
    draft.set(hp, current=result.hp)
    if result.taken:
        draft.set(victim.operative, stunned=victim.operative.stunned or result.stuns, first_aid_tried=False)
    draft.record("wound", victim, hit=asdict(hit), before=before, **asdict(result))


@kind("wound", is_result=True, explains_changes=True)
def describe_wound(entry: Entry, viewer: Viewer) -> Line:
    data = entry.data
    states = conditions.of_body(data["hp"], data["stuns"])
    armor = f", {data['absorbed']} stopped by armor" if data["absorbed"] else ""
    notes = ["a lethal hit" if data["hit"]["lethal"] else f"{data['hit']['damage']} damage{armor}"]
    outcome = " and ".join(states).capitalize() or ("Hit" if data["taken"] else "Unhurt")
    what = f"HP {data['before']} → {data['hp']}"
    return Line(what, names_for(entry, viewer), outcome, signed(-data["taken"]), "accent", notes)
