"""Damage that reaches somebody: who takes it, and what armor leaves of it."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow, sequels
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.percentile.combat.facts import (
    DamagePutAside,
    DamageRolled,
    Wounded,
)
from games.percentile.combat.injuries import lose_hp
from rules.errors import Refused
from rules.percentile import conditions, damage
from sheets import resources
from sheets.models import Character


def struck_by(rolled: Entry) -> set[str]:
    """The characters that a damage roll has been applied to."""
    return {subject for entry in sequels(rolled) if entry.kind == "wound" for subject in entry.names}


def apply_damage(draft: Draft, victim: Character, rolled: Entry) -> None:
    if rolled.undone:
        raise Refused(_("That damage was undone."))
    if victim.id in struck_by(rolled):
        raise Refused(_("%(name)s has already taken that hit.") % {"name": victim.name})
    follow(draft, rolled)
    fact = DamageRolled.model_validate(rolled.data)
    wound(draft, victim, fact.hit, fact.harm.piercing)


def put_aside(draft: Draft) -> None:
    """Takes the latest damage roll off the panel without applying it."""
    draft.record(DamagePutAside(), audience=Audience.GM)
    draft.keep_quiet()


def unapplied(viewer: Viewer) -> Entry | None:
    """This game session's latest damage roll, while it may still need a target."""
    this_session = viewer.entries().filter(seq__gte=viewer.campaign.session_first_seq, undone=False)
    latest = this_session.filter(kind__in=["damage", "put-aside"]).first()
    if latest is None or latest.kind != "damage":
        return None
    return latest if DamageRolled.model_validate(latest.data).harm.area or not struck_by(latest) else None


def wound(draft: Draft, victim: Character, hit: damage.Hit, piercing: int = 0) -> None:
    hp = resources.resource_named(draft, victim, "HP")
    before = hp.current
    worn = [armor.rating for armor in victim.armor.all() if armor.worn]
    result = damage.wound(before, hit, worn, piercing)
    lose_hp(draft, victim, result.taken)
    if result.taken and result.stuns:
        draft.set(victim.operative, stunned=True)
    unconscious = conditions.is_unconscious(result.hp)
    draft.record(Wounded(hit=hit, before=before, unconscious=unconscious, **asdict(result)), victim)
