import logging
from datetime import date
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaigns.views.errors import explain, signed_out
from rules.errors import Refused

logger = logging.getLogger(__name__)


class SignInMiddleware(LoginRequiredMiddleware):
    """Every view needs a sign-in unless it is marked public, and a sign-in lasts a year from its last use."""

    def process_view(self, request: HttpRequest, *view: Any) -> Any:
        refusal = super().process_view(request, *view)
        today = date.today().isoformat()
        if (
            request.session.accessed
            and request.user.is_authenticated
            and request.session.get("used") != today
        ):
            request.session["used"] = today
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
        if isinstance(exception, OperationalError | InterfaceError):
            logger.error("The database failed: %s", exception)
            return explain(request, 503, "Not saved", "The database is not answering, or its disk is full.")
        return None
