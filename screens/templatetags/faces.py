from django import template

from campaigns.paths import path_to
from sheets import portraits
from sheets.models import Character

register = template.Library()


@register.simple_tag(takes_context=True)
def portrait_of(context: template.Context, character: Character) -> str:
    """Its path, or nothing if there is none that the viewer may see."""
    viewer = context.get("viewer")
    file_id = getattr(character, "portrait_id", None)
    if not (viewer and file_id and portraits.may_see(viewer, character)):
        return ""
    if viewer.seat is None:
        return path_to("display-portrait", viewer.campaign.display_token, file_id)
    return path_to("portrait", viewer.campaign.id, file_id)
