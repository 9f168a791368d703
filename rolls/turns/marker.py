"""What the table knows of a fight.

Players hear of a change only when this view of it changes, so nothing hidden can show in what they receive.
"""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import CampaignImported
from campaigns.journal.facts import Stored
from campaigns.journal.watching import Watcher
from campaigns.models import Audience, Campaign, Entry
from campaigns.prepared import prepared
from rolls.models import Fighter, TurnMarker
from rolls.turns.facts import RoundBegan, TurnMoved
from rolls.turns.order import Order
from rolls.turns.rules import Look

_ROWS_THAT_SHOW = {"fight", "fighter", "character", "resource", "operative", "move"}
_markers = prepared(TurnMarker, "t.campaign_id = %s")


def _marker_of(campaign: Campaign) -> TurnMarker | None:
    return next(iter(_markers(campaign.id)), None)


def name_for_players(alias: str, number: int) -> str:
    name = alias or _("Stranger")
    return f"{name} {number}" if number > 1 else name


class Member(Stored):
    id: str
    name: str
    foe: bool
    number: int
    look: Look
    waiting: bool

    @property
    def called(self) -> str:
        return name_for_players(self.name, self.number) if self.foe else self.name


class Shown:
    """The marker, for screens."""

    def __init__(self, marker: TurnMarker) -> None:
        self.round = marker.round
        self.members = {each["id"]: Member.model_validate(each) for each in marker.members}
        self.acting, self.next = self.members.get(marker.acting), self.members.get(marker.next)

    @classmethod
    def of(cls, campaign: Campaign) -> "Shown | None":
        marker = _marker_of(campaign)
        return cls(marker) if marker else None


def _member(order: Order, fighter: Fighter, waiting: bool) -> Member:
    character, look = fighter.character, order.look(fighter)
    return Member(
        id=character.id,
        name=character.alias if character.is_npc else character.name,
        foe=character.is_npc,
        number=fighter.number,
        look=look if character.is_npc or look is Look.DOWN else Look.WELL,
        waiting=waiting and not character.is_npc,
    )


def _view(order: Order, marker: TurnMarker | None) -> dict[str, Any]:
    """On a hidden foe's turn the marker stays where it was, as if the GM had yet to move it."""
    seen = {each.character_id: each for each in order.fighters if not each.character.hidden}
    upcoming = [each.character_id for each in order.upcoming() if each.character_id in seen]
    number, acting = order.fight.round, order.acting.character_id if order.acting else ""
    waiting = {each for each, fighter in seen.items() if fighter.waiting}
    if acting not in seen and marker and marker.acting in seen:
        if number != marker.round:
            waiting = {each["id"] for each in marker.members if each["waiting"]}
        number, acting = marker.round, marker.acting
    elif acting not in seen:
        acting = next(iter(upcoming), "")
    members = [_member(order, fighter, each in waiting) for each, fighter in seen.items()]
    return {
        "round": number,
        "acting": acting,
        "next": next((each for each in upcoming if each != acting), ""),
        "members": [member.model_dump(mode="json") for member in members],
    }


def _may_show(entry: Entry) -> bool:
    touched = {change["row"] for change in entry.changes}
    return entry.kind == CampaignImported.KIND or not touched.isdisjoint(_ROWS_THAT_SHOW)


def _keep_in_step(draft: Draft, entries: Sequence[Entry]) -> None:
    marker = _marker_of(draft.campaign)
    order = Order.of(draft.campaign) if marker or _starts(entries) else None
    last_round = marker.round if marker else 0
    if order and marker:
        draft.set(marker, **_view(order, marker))
    elif order:
        draft.add(marker := TurnMarker(campaign=draft.campaign, **_view(order, None)))
    elif marker:
        draft.remove(marker)
    if marker and marker.round > last_round:
        draft.record(RoundBegan(round=marker.round), audience=Audience.PUBLIC)
    else:
        draft.record_quietly(TurnMoved(), audience=Audience.PUBLIC)


def _starts(entries: Sequence[Entry]) -> bool:
    rows = {change["row"] for entry in entries for change in entry.changes}
    return "fight" in rows or entries[0].kind == CampaignImported.KIND


WATCHER = Watcher(_may_show, _keep_in_step)
