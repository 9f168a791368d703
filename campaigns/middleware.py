import logging
import time
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.sessions.backends.base import UpdateError
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from campaigns.browsers import make_of
from campaigns.models.device import RENEWAL
from campaigns.views.errors import explain, signed_out
from rules.errors import Refused

DATABASE_FAULTS = (OperationalError, InterfaceError)
EVENT_STREAM = "text/event-stream"

logger = logging.getLogger(__name__)


class SignInMiddleware(LoginRequiredMiddleware):
    """Every view needs a sign-in unless it is marked public, and a sign-in lasts a year from its last use."""

    def process_view(self, request: HttpRequest, *view: Any) -> Any:
        try:
            refusal = super().process_view(request, *view)
        except DATABASE_FAULTS as fault:  # Django shows `process_exception` only what a view raises
            return _database_failed(request, fault)
        # Not with an action: a renewal that failed after its commit would report it as refused.
        if request.method != "POST" and request.session.accessed and request.user.is_authenticated:
            _renew(request)
        return refusal

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """A stream that subscribed just after its device was signed out has missed the word to end."""
        is_stream = response.get("Content-Type") == EVENT_STREAM
        if is_stream and request.session.accessed and request.user.is_authenticated:
            try:
                if not request.session.exists(str(request.session.session_key)):
                    return signed_out(request)
            except DATABASE_FAULTS as fault:
                return _database_failed(request, fault)
        return response

    def handle_no_permission(self, request: HttpRequest, view: Any) -> Any:
        if "HX-Request" in request.headers or request.headers.get("Accept") == EVENT_STREAM:
            return signed_out(request)
        return super().handle_no_permission(request, view)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refused):
            response = explain(request, 422, _("That did not work"), str(exception))
            response["Fieldsheet-Field"] = exception.field
            return response
        if isinstance(exception, DATABASE_FAULTS):
            return _database_failed(request, exception)
        return None


def _renew(request: HttpRequest) -> None:
    session, now = request.session, int(time.time())
    if now - session.get("renewed", 0) > RENEWAL.total_seconds():
        session.update({"renewed": now, "make": make_of(request)})
        try:
            session.save()
        except UpdateError:  # a full disk must not stop people reading
            session.modified = False


def _database_failed(request: HttpRequest, fault: Exception) -> HttpResponse:
    """An open page keeps its change and tries again on a 503, whereas a 500 makes it give up."""
    logger.error("The database failed: %s", fault)
    return explain(request, 503, _("Not saved"), _("The database is not answering, or its disk is full."))
