"""Damage that no attack accounts for, such as a fall."""

from campaigns.journal.draft import Draft
from games.percentile.combat import hits
from games.percentile.combat.facts import (
    Harm,
    Wounded,
)
from rules.percentile import damage
from sheets import resources
from sheets.models import Character


def wound(draft: Draft, victim: Character, hit: damage.Hit, piercing: int = 0) -> None:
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
