"""Format 1 rolled an attack and its damage apart. One that it left open can still be finished."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow, sequels
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from games.percentile.combat import hits, wounds
from games.percentile.combat.facts import (
    Attacked,
    DamagePutAside,
    DamageRolled,
)
from rolls import secrecy
from rules.errors import Refused
from rules.percentile.rolls import Outcome
from sheets.models import Character


def roll_damage(draft: Draft, character: Character, attack: Entry) -> None:
    made = Attacked.model_validate(attack.data)
    if attack.secret and not draft.viewer.is_gm:
        raise Refused(_("The Administrator rolls the damage of a secret attack."))
    if attack.undone or not made.has_damage_to_roll:
        raise Refused(_("That attack has no damage left to roll."))
    harm, critical = made.harm, made.throws[0].outcome == Outcome.CRITICAL
    hit = hits.roll(harm, draft.dice, critical)
    draft.set(attack, data=attack.data | {"damage_rolled": True})
    follow(draft, attack)
    rolled = DamageRolled(harm=harm, critical=critical, hit=hit)
    secrecy.record_roll(draft, rolled, [character], attack.secret and not attack.revealed)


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
    wounds.wound(draft, victim, fact.hit, fact.harm.piercing)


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
