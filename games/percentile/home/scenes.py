"""Opening and closing home scenes, and who still has one to play."""

from collections.abc import Sequence
from functools import cached_property, partial

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow
from campaigns.models import Audience, Campaign, Entry
from campaigns.prepared import prepared
from games.percentile.combat.able import require_able
from games.percentile.home.facts import AnotherAllowed, HomeClosed, HomeOpened
from rolls.models import ExtraScene, Homecoming, HomeScene
from rolls.turns.fights import end_fight, is_fighting
from rules.errors import Refused
from rules.percentile.ability import Activity
from sheets.models import Character

_homecomings = prepared(Homecoming, "t.campaign_id = %s")


def homecoming_of(campaign: Campaign) -> Homecoming | None:
    return next(iter(_homecomings(campaign.id)), None)


def _require_open(campaign: Campaign) -> Homecoming:
    if homecoming := homecoming_of(campaign):
        return homecoming
    raise Refused(_("Home scenes are not open."))


def open_scenes(draft: Draft, ending_fight: bool = False) -> None:
    if homecoming_of(draft.campaign):
        raise Refused(_("Home scenes are already open."))
    draft.add(Homecoming(campaign=draft.campaign))
    draft.record(HomeOpened(), audience=Audience.PUBLIC)
    if ending_fight and is_fighting(draft.campaign):
        draft.then(partial(_end_fight, opened=draft.entry))


def _end_fight(draft: Draft, opened: Entry) -> None:
    follow(draft, opened)
    end_fight(draft)


def close_scenes(draft: Draft) -> None:
    draft.remove(_require_open(draft.campaign))
    draft.record(HomeClosed(), audience=Audience.PUBLIC)


class Attendance:
    """The home scenes that some Operatives have played, and who has one left."""

    def __init__(self, homecoming: Homecoming, characters: Sequence[Character]) -> None:
        self._homecoming = homecoming
        scenes = homecoming.scenes.filter(character__in=characters)
        self._scenes = list(scenes.select_related("entry__seat").order_by("entry__seq"))

    @cached_property
    def _allowed_another(self) -> set[str]:
        return set(self._homecoming.extras.values_list("character", flat=True))

    def played_by(self, character: Character) -> list[HomeScene]:
        return [scene for scene in self._scenes if scene.character_id == character.id]

    def has_scene_left(self, character: Character) -> bool:
        return not self.played_by(character) or character.id in self._allowed_another


def _require_in_party(character: Character) -> None:
    if character.is_npc:
        raise Refused(_("Only Operatives have home scenes."))


def allow_another(draft: Draft, character: Character) -> None:
    homecoming = _require_open(draft.campaign)
    _require_in_party(character)
    require_able(character, Activity.IMPROVE)
    if Attendance(homecoming, [character]).has_scene_left(character):
        raise Refused(_("%(name)s still has a home scene to play.") % {"name": character.name})
    draft.add(ExtraScene(homecoming=homecoming, character=character))
    draft.record(AnotherAllowed(), character)


def use_scene(draft: Draft, character: Character) -> None:
    homecoming = _require_open(draft.campaign)
    _require_in_party(character)
    require_able(character)
    attendance = Attendance(homecoming, [character])
    if not attendance.has_scene_left(character):
        words = _("%(name)s has had their home scene. The Administrator can allow another.")
        raise Refused(words % {"name": character.name})
    if attendance.played_by(character):
        draft.remove(*homecoming.extras.filter(character=character))
    draft.add(HomeScene(homecoming=homecoming, character=character, entry=draft.entry))
