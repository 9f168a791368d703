"""Damage that reaches somebody: who takes it, and what armor leaves of it."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow, sequels
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.percentile.combat import hits
from games.percentile.combat.facts import (
    DamagePutAside,
    DamageRolled,
    Harm,
    Wounded,
)
from rules.errors import Refused
from rules.percentile import damage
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
    for entry in this_session.filter(kind__in=["damage", "put-aside"]):
        if entry.kind != "damage":
            break
        if DamageRolled.model_validate(entry.data).harm.area or not struck_by(entry):
            return entry
    return None


def wound(draft: Draft, victim: Character, hit: damage.Hit, piercing: int = 0) -> None:
    """Damage that no attack accounts for."""
    before = resources.resource_named(draft, victim, "HP").current
    harm = Harm(weapon="", damage="", bonus=0, lethality=0, piercing=piercing, area=False)
    injury = hits.land(draft, victim, harm, hit)
    wounded = Wounded(
        hit=injury.landed,
        before=before,
        absorbed=injury.armor + injury.cover,
        taken=injury.taken,
        hp=before if injury.unharmable else injury.hp,
        stuns=injury.stuns,
        unconscious=injury.unconscious,
    )
    draft.record(wounded, victim)
