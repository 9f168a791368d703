from django.http import HttpRequest

from campaigns.access import acts
from campaigns.forms import LineField, one_field
from campaigns.journal.draft import Draft
from screens.discord import channels

_LONGEST_ADDRESS = 400


@acts(gm=True)
def connect(request: HttpRequest, draft: Draft) -> None:
    channels.connect(draft.campaign, one_field(LineField(_LONGEST_ADDRESS), request.POST, "address"))


@acts(gm=True)
def send_test(request: HttpRequest, draft: Draft) -> None:
    channels.ask_for_test(draft.campaign)


@acts(gm=True, when_archived=True)
def disconnect(request: HttpRequest, draft: Draft) -> None:
    channels.disconnect(draft.campaign)
