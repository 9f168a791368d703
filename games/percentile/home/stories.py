"""A player's own line about a home scene, added once they know how it went."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow
from campaigns.models import Audience, Entry
from games.percentile.home.facts import Pursued, StoryTold, story_told_after
from rules.errors import Refused
from sheets.models import Character


def scene_of(character: Character, entry_id: str) -> Entry | None:
    """It is found in the journal, so the line can still be written once home scenes have closed."""
    own = Entry.objects.filter(campaign=character.campaign_id, subjects__subject=character.id)
    return own.filter(id=entry_id, kind=Pursued.KIND, undone=False).first()


def tell(draft: Draft, character: Character, entry_id: str, story: str) -> None:
    scene = scene_of(character, entry_id)
    if scene is None:
        raise Refused(_("That has already been undone."), "story")
    if story != story_told_after(scene):
        follow(draft, scene)
        draft.record(StoryTold(who=character.name, story=story), character, audience=Audience.PUBLIC)
