"""Starting and ending turns, and moving through them."""

from django.http import Http404, HttpRequest

from campaigns.access import acts
from campaigns.forms import LineField, flag, one_field
from campaigns.journal.draft import Draft
from rolls.turns import fights, foes, moving
from sheets.access import by_name, in_play, playable, played_character


@acts(gm=True)
def start(request: HttpRequest, draft: Draft) -> None:
    on_stage = playable(draft.viewer).filter(is_npc=True, retired=False, in_scene=True)
    fights.start_fight(draft, "", by_name(on_stage))


@acts(gm=True)
def end(request: HttpRequest, draft: Draft) -> None:
    fights.end_fight(draft)


@acts(gm=True)
def next_turn(request: HttpRequest, draft: Draft) -> None:
    moving.next_turn(draft)


@acts(gm=True)
def back(request: HttpRequest, draft: Draft) -> None:
    moving.back(draft)


@acts(gm=True)
def give_turn(request: HttpRequest, draft: Draft, character_id: str) -> None:
    moving.give_turn(draft, in_play(played_character(draft.viewer, character_id)))


@acts(gm=True)
def shift(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    moving.shift(draft, character, one_field(flag(), request.POST, "earlier"))


@acts()
def wait(request: HttpRequest, draft: Draft, character_id: str) -> None:
    moving.wait(draft, in_play(played_character(draft.viewer, character_id)))


@acts()
def step_in(request: HttpRequest, draft: Draft, character_id: str) -> None:
    moving.step_in(draft, in_play(played_character(draft.viewer, character_id)))


@acts(gm=True)
def set_in_scene(request: HttpRequest, draft: Draft, character_id: str) -> None:
    character = played_character(draft.viewer, character_id)
    fights.set_in_scene(draft, character, one_field(flag(), request.POST, "present"))


@acts(gm=True)
def disguise(request: HttpRequest, draft: Draft, character_id: str, field: str) -> None:
    character = played_character(draft.viewer, character_id)
    if not character.is_npc:
        raise Http404
    if field == "hidden":
        foes.disguise(draft, character, character.alias, one_field(flag(), request.POST))
    else:
        foes.disguise(draft, character, one_field(LineField(required=False), request.POST), character.hidden)
