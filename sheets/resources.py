"""HP, WP, SAN and a Universe's resources."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.edits import Edit
from campaigns.models import Audience
from campaigns.prepared import prepared
from rules.errors import Refused
from rules.resources import held, shown_resource
from sheets.facts import ResourceChanged
from sheets.models import Character, Resource

resources_named = prepared(Resource, "t.character_id = %s AND t.name = %s")


def shift(draft: Draft, resource: Resource, amount: int) -> None:
    """Held between 0 and the maximum."""
    if amount < 0 and resource.audience == Audience.SANITY:
        draft.leave_undo_to_gm()
    draft.set(resource, current=held(resource.current + amount, resource.maximum))


def set_maximum(draft: Draft, resource: Resource, maximum: int) -> None:
    """The current value is touched only to bring it under the new maximum."""
    draft.set(resource, current=min(resource.current, maximum), maximum=maximum)


def resource_named(draft: Draft, character: Character, name: str) -> Resource:
    resource = next(iter(resources_named(character.id, name)), None)
    if resource is None:
        words = _("%(name)s has no %(resource)s.")
        raise Refused(words % {"name": character.name, "resource": shown_resource(name)})
    if not draft.viewer.may_see(resource.audience, character.id):
        words = _("In this campaign only the %(gm)s changes %(resource)s.")
        raise Refused(words % {"gm": draft.campaign.gm_title, "resource": shown_resource(name)})
    return resource


def move(draft: Draft, character: Character, name: str, amount: int) -> Resource:
    """With whatever the game makes of a loss. It records nothing."""
    resource = resource_named(draft, character, name)
    lose = draft.campaign.played.losses.get(name)
    if lose and amount < 0:
        lose(draft, character, -amount)
    else:
        shift(draft, resource, amount)
    return resource


def change(draft: Draft, characters: Sequence[Character], name: str, amount: int) -> None:
    for character in characters:
        resource = move(draft, character, name, amount)
    if draft.entry.changes:
        draft.record(ResourceChanged(), *characters, audience=resource.audience)


def set_current(draft: Draft, character: Character, name: str, value: int) -> None:
    resource = resource_named(draft, character, name)
    if value > resource.maximum:
        named = {"name": character.name, "most": resource.maximum, "resource": shown_resource(name)}
        raise Refused(_("%(name)s can have at most %(most)s %(resource)s.") % named, "value")
    change(draft, [character], name, value - resource.current)


def set_own_maximum(draft: Draft, character: Character, name: str, maximum: int) -> None:
    """The GM's overruling of what the rules give."""
    resource = resource_named(draft, character, name)
    draft.set(resource, extra=resource.extra + maximum - resource.maximum)
    set_maximum(draft, resource, maximum)
    if draft.entry.changes:
        draft.record(Edit(), character)
