import logging
from datetime import date
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaigns.views.errors import explain, signed_out
from rules.errors import Refused

DATABASE_FAULTS = (OperationalError, InterfaceError)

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
            _renew(request.session)
        return refusal

    def handle_no_permission(self, request: HttpRequest, view: Any) -> Any:
        if "HX-Request" in request.headers:
            return signed_out(request)
        return super().handle_no_permission(request, view)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refused):
            response = explain(request, 422, "That did not work", str(exception))
            response["Fieldsheet-Field"] = exception.field
            return response
        if isinstance(exception, DATABASE_FAULTS):
            return _database_failed(request, exception)
        return None


def _renew(session: SessionBase) -> None:
    today = date.today().isoformat()
    if session.get("used") != today:
        session["used"] = today
        try:
            session.save()
        except UpdateError:  # a full disk must not stop people reading
            session.modified = False


def _database_failed(request: HttpRequest, fault: Exception) -> HttpResponse:
    """An open page keeps its change and tries again on a 503, whereas a 500 makes it give up."""
    logger.error("The database failed: %s", fault)
    return explain(request, 503, "Not saved", "The database is not answering, or its disk is full.")
