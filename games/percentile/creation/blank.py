"""A blank sheet to type into."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.access import acts
from campaigns.journal.draft import Draft
from games.percentile.files.schema import OperativeFile
from games.percentile.operatives.lists import starting_weapons
from sheets.building import add_characters, maker_seat


@acts()
def blank_operative(request: HttpRequest, draft: Draft) -> None:
    name = _("New Operative") if draft.viewer.is_gm else draft.seat.name
    blank = OperativeFile.model_validate({"name": name, "skills": [], "weapons": starting_weapons()})
    [character] = add_characters(draft, [blank], maker_seat(draft))
    draft.then_go(reverse("edit", args=[draft.campaign.id, character.id]) + "?new")
