"""Finding the characters that a viewer may play. Any other is not found."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Row
from campaigns.prepared import prepared, select
from campaigns.viewer import Viewer
from rules.errors import Refused
from rules.text import sort_key
from sheets.models import Character


def playable(viewer: Viewer) -> QuerySet[Character]:
    characters = Character.objects.filter(campaign=viewer.campaign).select_related("operative")
    if viewer.is_gm:
        return characters
    return characters.filter(seat=viewer.seat) if viewer.seat else characters.none()


_characters = prepared(Character, "t.id = %s", joined=("operative",))
_of_campaign = prepared(Character, "t.campaign_id = %s", joined=("operative", "seat"))


def all_playable(viewer: Viewer) -> list[Character]:
    """With their seats."""
    return [character for character in _of_campaign(viewer.campaign.id) if viewer.plays(character.id)]


def played_character(viewer: Viewer, character_id: str) -> Character:
    for character in _characters(character_id):
        if character.campaign_id == viewer.campaign.id and viewer.plays(character.id):
            character.campaign = viewer.campaign
            return character
    raise Http404


def any_held(model: type[Row], campaign: Campaign, condition: str = "TRUE") -> bool:
    """Whether some character has such a row, `t`. Mostly none has, which spares building the real query."""
    rows = f"{model._meta.db_table} t JOIN {Character._meta.db_table} c ON c.id = t.character_id"
    return bool(
        select(f"SELECT 1 FROM {rows} WHERE c.campaign_id = %s AND ({condition}) LIMIT 1", campaign.id)
    )


def in_play(character: Character) -> Character:
    if character.retired:
        raise Refused(_("%(name)s is retired. Restore them to play.") % {"name": character.name})
    return character


def by_name(characters: Iterable[Character]) -> list[Character]:
    return sorted(characters, key=lambda character: (sort_key(character.name), character.id))


def party(viewer: Viewer) -> QuerySet[Character]:
    return playable(viewer).filter(is_npc=False, retired=False)


def living(viewer: Viewer, characters: QuerySet[Character]) -> QuerySet[Character]:
    return characters.exclude(id__in=list(viewer.campaign.played.fallen(viewer)))


def chosen_characters(viewer: Viewer, ids: Iterable[str]) -> list[Character]:
    """The ticked characters, NPCs included."""
    if not (wanted := set(ids)):
        return []
    found = [each for each in all_playable(viewer) if each.id in wanted and not each.retired]
    if len(found) != len(wanted):
        raise Refused(_("One of those characters is no longer in play. Choose again."))
    return by_name(found)
