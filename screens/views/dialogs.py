from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import fragment


@login_not_required
@require_safe
def dialogs(request: HttpRequest) -> HttpResponse:
    """The keypad and the outbox's questions. They are only words, which a shut-out device needs too."""
    return fragment("dialogs.html")
