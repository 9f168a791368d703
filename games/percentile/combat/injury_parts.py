"""What the panel and the sheet offer for those who are down."""

from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.journal.kinds import FollowUp
from campaigns.models import Campaign
from campaigns.paths import path_to
from games.percentile.combat.able import those_able
from games.percentile.combat.injuries import may_be_revived
from games.percentile.operatives.editing import stats_of
from rules.percentile import damage
from rules.percentile.ability import Activity, Condition
from rules.percentile.stats import STATS
from sheets.access import by_name
from sheets.models import Character


@dataclass(frozen=True)
class OpenInjury:
    """It waits for its test or, with `stats`, for the Administrator's choice among them."""

    character: Character
    stats: list[tuple[str, int, int]]  # each before and after


def open_injuries(campaign: Campaign) -> list[OpenInjury]:
    unsettled = Q(operative__injury_test_due=True) | Q(operative__injury_loss__gt=0)
    injured = campaign.characters.filter(unsettled, retired=False).select_related("operative")
    found = those_able(by_name(injured.prefetch_related("stats")), Activity.ENDURE)
    return [OpenInjury(character, _choices(character)) for character in found]


def _choices(character: Character) -> list[tuple[str, int, int]]:
    loss, values = character.operative.injury_loss, stats_of(character)
    names = [name for name in STATS if loss and name in values]
    return [(name, values[name], damage.injured_stat(values[name], loss)) for name in names]


def care_for(character: Character, condition: Condition) -> list[FollowUp]:
    """The Administrator's buttons."""
    if character.retired:
        return []
    if condition.unconscious:
        return [FollowUp(_("Wake"), path_to("wake", character.campaign_id, character.id))]
    if may_be_revived(character, condition):
        return [FollowUp(_("Allow First Aid"), path_to("allow-revival", character.campaign_id, character.id))]
    return []
