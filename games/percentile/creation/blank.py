"""A blank sheet to type into."""

from django.http import HttpRequest
from django.urls import reverse

from campaigns.access import acts
from campaigns.journal.draft import Draft
from campaigns.models import Game
from games.percentile.operatives.lists import starting_weapons
from sheets.access import require_game
from sheets.building import add_characters, maker_seat
from sheets.files.schema import OperativeFile


@acts()
def blank_operative(request: HttpRequest, draft: Draft) -> None:
    require_game(draft.viewer, Game.PERCENTILE)
    name = "New Operative" if draft.viewer.is_gm else draft.seat.name
    blank = OperativeFile.model_validate({"name": name, "skills": [], "weapons": starting_weapons()})
    [character] = add_characters(draft, [blank], maker_seat(draft))
    draft.then_go(reverse("edit", args=[draft.campaign.id, character.id]) + "?new")
