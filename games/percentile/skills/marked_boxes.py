"""Marks as the screens show them. Half of all rolls leave one, so only what it changes is sent."""

from collections import defaultdict
from collections.abc import Iterator

from django.template.loader import render_to_string
from django.utils.translation import ngettext

from campaigns.journal.changes import changes_to
from campaigns.journal.item import Item
from campaigns.journal.kinds import visible_changes
from campaigns.live.messages import stale_mark
from campaigns.models import Campaign
from campaigns.prepared import select
from games.percentile.skills.rows import boxes
from screens.screen import Screen
from sheets.models import CampaignSkill, Mark

_IN_CAMPAIGN = """
    SELECT DISTINCT m.character_id, m.rating_id
    FROM sheets_mark m JOIN sheets_character c ON c.id = m.character_id WHERE c.campaign_id = %s
"""
_MARKED_OR_HIDDEN = """
    SELECT rating_id, 'marked' FROM sheets_mark WHERE character_id = %s UNION
    SELECT r.id, 'hidden' FROM sheets_campaignskill s JOIN sheets_rating r ON r.key = s.key
    WHERE r.character_id = %s AND s.campaign_id = %s AND s.hidden
"""
# A hidden skill is listed only while it is marked, so there may be no box to replace.
_READ_SKILLS_AGAIN = stale_mark([CampaignSkill.journal_name()])


def of_campaign(campaign: Campaign) -> dict[str, set[str]]:
    """The ids of each character's marked ratings, secret marks included."""
    marked = defaultdict(set)
    for character_id, rating_id in select(_IN_CAMPAIGN, campaign.id):
        marked[character_id].add(rating_id)
    return marked


def in_words(marked: set[str]) -> str:
    count = len(marked)
    return ngettext("%(count)s marked", "%(count)s marked", count) % {"count": count} if count else ""


def _touched(item: Item) -> dict[str, set[str]]:
    """For each character, the ratings that got or lost a mark. One that is revealed names no rating."""
    touched = defaultdict[str, set[str]](set)
    for change in changes_to(Mark, visible_changes(item.entry, item.viewer)):
        ratings = touched[change["subject"]]
        if not change["field"]:
            ratings.add((change["after"] or change["before"])["rating_id"])
    return touched


def for_the_sheet(item: Item, sheet: Screen) -> Iterator[str]:
    ratings = _touched(item).get(sheet.subject_id)
    if ratings is None:
        return
    revealed = any(change["field"] for change in changes_to(Mark, item.entry.changes))
    rows = boxes(item.viewer, sheet.subject_id, only=() if revealed else ratings)
    context = {"viewer": item.viewer, "screen": sheet, "skills": rows}
    yield render_to_string("percentile/sheet/skills.html#boxes", context)
    if any(row.is_hidden for row in rows):
        yield _READ_SKILLS_AGAIN


def for_the_panel(item: Item) -> Iterator[str]:
    for character_id, ratings in _touched(item).items():
        found = select(_MARKED_OR_HIDDEN, character_id, character_id, item.viewer.campaign.id)
        marked = {rating_id for rating_id, state in found if state == "marked"}
        hidden = {rating_id for rating_id, state in found if state == "hidden"}
        yield render_to_string("panel/card.html#summary", {"id": character_id, "summary": in_words(marked)})
        for rating_id in sorted(ratings):
            cell = {"rating_id": rating_id, "marked": rating_id in marked}
            yield render_to_string("percentile/panel/who_has.html#tick", {"cell": cell})
        if hidden & ratings or (hidden and not ratings):
            yield _READ_SKILLS_AGAIN
