"""Finding a table by its code, which must be hopeless to guess and yet never keep the table itself out."""

from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from campaigns import seats, throttle
from campaigns.models import Invitation, User
from campaigns.models.entrance import CODE_LENGTH, LINK_CODE_LENGTH
from rules.errors import Refused
from rules.text import plain


def find(given: str, user: User | None, address: str) -> Invitation:
    """Only a short code from somebody with no seat there is a guess, and counts against their address."""
    code = "".join(filter(str.isalnum, plain(given[: 4 * LINK_CODE_LENGTH]))).upper()
    # A link that was printed under another secret key still has its short code.
    short = code[:CODE_LENGTH] if len(code) == LINK_CODE_LENGTH else code
    invitation = Invitation.objects.select_related("campaign").filter(code=short).first()
    if invitation and constant_time_compare(code, invitation.link_code):
        return invitation
    if invitation and user and seats.holds_seat(user, invitation.campaign_id):
        return invitation
    with throttle.guessing(f"code from {address}", advice=_("The table’s QR code still works.")):
        if invitation is None:
            raise Refused(_("No table has that code. Check it with whoever runs your game."), "code")
    return invitation
