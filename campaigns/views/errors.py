"""What people see when a request cannot be served."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.encoding import escape_uri_path
from django.utils.translation import gettext as _

from rules.errors import Refused

SENT_TWICE = "again"


def explain(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    """A page of its own or, to a page that is already open, plain text for it to show."""
    if "HX-Request" in request.headers:
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    # With the request, the page would read its messages from a database that may be what failed.
    known = request if status < 500 else None
    return render(known, "error.html", {"title": title, "message": message}, status=status)


def form_page(
    request: HttpRequest, template: str, submit: Callable[[], HttpResponse], **context: Any
) -> HttpResponse:
    """A page with an ordinary form. A refusal shows it again, with the message and what was typed."""
    if request.method != "POST":
        return render(request, template, context)
    try:
        return submit()
    except Refused as refusal:
        return render(request, template, {**context, "refusal": refusal, "typed": request.POST}, status=422)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("The request was too large or garbled. Nothing changed.")
    return explain(request, 400, _("That did not work"), message)


def signed_out(request: HttpRequest) -> HttpResponse:
    """An open page goes to the sign-in page by itself on this answer, and comes back to its own address."""
    return explain(request, 401, _("Signed out"), _("You are signed out."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    if request.headers.get("HX-Request") and not request.user.is_authenticated:
        return signed_out(request)
    # Signing in outdates the form that did it, and a second tap sends that form again.
    route = request.resolver_match.url_name if request.resolver_match else ""
    if request.user.is_authenticated and route == "join":
        return redirect(f"{escape_uri_path(request.path)}?{SENT_TWICE}")
    if request.user.is_authenticated and route in ("link", "sign-in"):
        return redirect("home")
    message = _("Reload the page and try again. It needs cookies.")
    return explain(request, 403, _("This page is out of date"), message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("That is gone, or it is not at a table where you have a seat.")
    return explain(request, 404, _("Nothing here"), message)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The server ran into an error. Check the result before you try again.")
    return explain(request, 500, _("Something broke"), message)
