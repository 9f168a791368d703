"""A blank sheet to type into."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.access import acts
from campaigns.journal.draft import Draft
from campaigns.paths import path_to
from games.percentile.files.schema import OperativeFile
from games.percentile.operatives.lists import bare_hands
from sheets.building import add_characters, maker_seat


@acts()
def blank_operative(request: HttpRequest, draft: Draft) -> None:
    name = _("New Operative") if draft.viewer.is_gm else draft.seat.name
    blank = OperativeFile.model_validate({"name": name, "skills": [], "weapons": [bare_hands()]})
    [character] = add_characters(draft, [blank], maker_seat(draft))
    draft.then_go(path_to("edit", draft.campaign.id, character.id) + "?new")
