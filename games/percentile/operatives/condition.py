"""How an Operative is holding up, in the few words that fit on a card."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.paths import path_to
from rules.percentile import conditions
from rules.percentile.ability import Condition
from rules.percentile.sanity import near_breaking
from screens.vitals import Vital
from sheets.models import Character, Operative


def _words(vital: Vital, operative: Operative) -> list[str]:
    if vital.name == "SAN":
        if Condition(san=vital.current, npc=operative.character.is_npc).lost:
            return [_("Lost")]
        return [_("Insane: temporarily")] if operative.insane else []
    if vital.name == "HP":
        body = Condition(vital.current, vital.maximum, woken=operative.woken)
        return conditions.of_body(vital.current or 0, operative.stunned, awake=not body.unconscious)
    return conditions.of_will(vital.current or 0, operative.exhausted)


def allow_hits(vitals: Sequence[Vital], character: Character) -> None:
    for vital in vitals:
        if vital.name == "HP":
            vital.hit_path = path_to("take-hit", character.campaign_id, character.id)


def annotate(vitals: Sequence[Vital], operative: Operative) -> None:
    """Gives each vital its conditions, and SAN its Breaking Point."""
    for vital in vitals:
        if words := _words(vital, operative):
            vital.conditions, vital.alarming = words, True
        if vital.name == "SAN" and vital.current is not None:
            vital.tick = min(operative.breaking_point, vital.maximum)
            vital.remark = _("Breaking Point %(san)s") % {"san": operative.breaking_point}


def warnings(vitals: Sequence[Vital], operative: Operative) -> list[str]:
    for vital in vitals:
        if vital.name == "HP" and conditions.is_dead(vital.current or 0):
            return _words(vital, operative)
    words = [each for vital in vitals for each in _words(vital, operative)]
    for san in (vital.current for vital in vitals if vital.name == "SAN"):
        if san and near_breaking(san, operative.breaking_point):
            margin = san - operative.breaking_point
            near = _("%(points)s SAN from Breaking Point") % {"points": margin}
            words.append(near if margin > 0 else _("At the Breaking Point"))
    return words
