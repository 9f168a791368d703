"""Changes that waited on a device before they reached the server."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import ngettext

from campaigns.models import Campaign
from rules.dice import Dice, EnteredDice
from rules.errors import Refused

LONGEST_UNASKED_WAIT = timedelta(hours=3)


class StaleChange(Exception):
    """Whatever has waited for `age` or longer is sent only if its maker still wants it."""

    def __init__(self, age: timedelta) -> None:
        super().__init__(age)
        self.milliseconds = age // timedelta(milliseconds=1)


def time_waited(request: HttpRequest, header: str = "Fieldsheet-Waited") -> timedelta:
    """The device says how long it waited, not when: its clock may be set to anything."""
    said = request.headers.get(header, "")
    return timedelta(milliseconds=int(said[:13]) if said.isdecimal() else 0)


def require_fresh(request: HttpRequest, campaign: Campaign) -> None:
    """Once its maker has said that they still want it, only the wait since then counts."""
    header = "Fieldsheet-Confirmed" if "Fieldsheet-Confirmed" in request.headers else "Fieldsheet-Waited"
    if not (waited := time_waited(request, header)):
        return
    age = LONGEST_UNASKED_WAIT
    if ended := campaign.ended_sessions.order_by("-number").values_list("ended", flat=True).first():
        since_end = timezone.now() - ended
        if since_end > timedelta(0):  # an imported campaign may come from a clock that ran ahead
            age = min(age, since_end)
    if waited >= age:
        raise StaleChange(age)


def require_no_spare_dice(dice: Dice) -> None:
    """Dice typed without the server may be more than the roll has, and nobody can tell which to leave out."""
    if isinstance(dice, EnteredDice) and 0 < dice.used < dice.entered:
        message = ngettext(
            "That roll takes %(used)d die, and you typed %(typed)d. Roll it again.",
            "That roll takes %(used)d dice, and you typed %(typed)d. Roll it again.",
            dice.used,
        )
        raise Refused(message % {"used": dice.used, "typed": dice.entered})
