"""What gives something back: acting on a motivation, and destroying an unnatural creature."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience, Campaign
from games.percentile.combat.able import called_on, require_able
from games.percentile.sanity.offers import Offers, answering
from games.percentile.sanity.relief_facts import (
    CreatureDestroyed,
    MotivationAnswered,
    MotivationClaimed,
    Regained,
)
from rules.errors import Refused
from rules.percentile.ability import Activity
from rules.percentile.san_loss import Loss
from sheets import resources
from sheets.models import Character, Motivation


def act_on(draft: Draft, character: Character, motivation: Motivation) -> None:
    """A player asks. The Administrator's own word needs no asking, and answers any who did."""
    if motivation.crossed_out:
        raise Refused(_("That motivation is lost."))
    require_able(character, Activity.BE_CALLED)
    wp = resources.resource_named(draft, character, "WP")
    if wp.current >= wp.maximum:
        raise Refused(_("%(name)s has all their WP already.") % {"name": character.name})
    claim = Offers(draft.viewer).claims(character.id).get(motivation.id)
    if draft.viewer.is_gm:
        resources.shift(draft, wp, 1)
        answers = answering(draft, [claim] if claim else [])
        draft.record(MotivationAnswered(name=motivation.name, agreed=True, answers=answers), character)
    elif claim is None:
        draft.record(MotivationClaimed(motivation=motivation.id, name=motivation.name), character)


def agree(draft: Draft, character: Character, motivation: Motivation, agreed: bool) -> None:
    claim = Offers(draft.viewer).claims(character.id).get(motivation.id)
    if claim is None:
        raise Refused(_("That has already been answered."))
    if agreed:
        act_on(draft, character, motivation)
    else:
        declined = MotivationAnswered(name=motivation.name, agreed=False, answers=answering(draft, [claim]))
        draft.record(declined, character)


def unrewarded(campaign: Campaign) -> list[tuple[Character, Loss]]:
    """The dead NPCs in the scene that give SAN back, until the Administrator has said who gets it."""
    in_scene = campaign.characters.filter(is_npc=True, in_scene=True, retired=False)
    dead = in_scene.filter(resources__name="HP", resources__current=0).exclude(operative__san_loss="")
    found = []
    for creature in dead.select_related("operative").order_by("name"):
        try:
            loss = Loss.parse(creature.operative.san_loss)
        except Refused:  # the sheet takes any words there
            continue
        if loss.on_success.most > 0 and not _is_settled(campaign, creature):
            found.append((creature, loss))
    return found


def _is_settled(campaign: Campaign, creature: Character) -> bool:
    standing = campaign.entries.filter(kind=CreatureDestroyed.KIND, undone=False)
    return standing.filter(data__creature=creature.id).exists()


def reward(draft: Draft, characters: Sequence[Character], loss: Loss, creature: Character | None) -> None:
    """With no characters, the creature's reward is put aside."""
    if creature and _is_settled(draft.campaign, creature):
        raise Refused(_("That has already been answered."))
    rewarded = called_on(characters)
    regained = []
    for character in rewarded:
        san = resources.resource_named(draft, character, "SAN")
        before = san.current
        rolled = loss.regain(draft.dice, _("%(name)s: SAN regained") % {"name": character.name})
        resources.shift(draft, san, rolled.total)
        regained.append(
            Regained(character=character.id, faces=list(rolled.faces), before=before, after=san.current)
        )
    creature_id, name = (creature.id, creature.name) if creature else ("", "")
    destroyed = CreatureDestroyed(creature=creature_id, name=name, regained=regained)
    draft.record(destroyed, *rewarded, audience=Audience.SANITY if rewarded else Audience.GM)
