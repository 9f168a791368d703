"""Signing in and out, and a person's own account."""

from django import forms
from django.contrib import auth, messages
from django.contrib.auth import password_validation
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns import accounts, throttle
from campaigns.access import signed_in
from campaigns.accounts import Purpose
from campaigns.addresses import phone_origins
from campaigns.forms import LineField, cleaned, one_field
from campaigns.models import User
from campaigns.views.errors import explain, form_page
from rules.errors import Refused
from rules.text import name_key

_GUESSES_AN_ACCOUNT = 30


class PasswordForm(forms.Form):
    username = LineField(60)
    password = forms.CharField(max_length=500, strip=False)

    def clean_username(self) -> str:
        return name_key(self.cleaned_data["username"])


@login_not_required
@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    def submit() -> HttpResponse:
        given = cleaned(PasswordForm, request.POST)
        with (
            throttle.guessing(f"password from {throttle.client_address(request)}"),
            throttle.guessing(f"password of {given['username']}", _GUESSES_AN_ACCOUNT),
        ):
            user = auth.authenticate(request, **given)
            if user is None:
                raise Refused("That username and password do not match.", "password")
        auth.login(request, user)
        destination = request.GET.get("next", "")
        return redirect(
            destination
            if url_has_allowed_host_and_scheme(destination, None) and destination[:1] == "/"
            else "/"
        )

    return form_page(request, "accounts/sign_in.html", submit, has_owner=accounts.has_owner())


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("sign-in")


@login_not_required
@never_cache
def link(request: HttpRequest, token: str) -> HttpResponse:
    """Only the Continue button uses a link up, so that a preview or a scanner cannot."""
    try:
        found = accounts.find_link(token)
    except Refused as refusal:
        return explain(request, 404, "This link is spent", str(refusal))

    def submit() -> HttpResponse:
        name = "" if found.user else one_field(LineField(required=False), request.POST, "name") or "GM"
        present = request.user if isinstance(request.user, User) else None
        auth.login(request, accounts.use_link(found, name, present))
        return redirect(found.destination)

    return form_page(request, "accounts/link.html", submit, link=found)


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)

    def submit() -> HttpResponse:
        given = cleaned(PasswordForm, request.POST)
        if User.objects.filter(username=given["username"]).exclude(id=user.id).exists():
            raise Refused("That username is taken.", "username")
        try:
            password_validation.validate_password(given["password"], user)
        except forms.ValidationError as error:
            raise Refused(error.messages[0], "password") from None
        user.username = given["username"]
        user.set_password(given["password"])
        user.save()
        auth.update_session_auth_hash(request, user)
        messages.success(request, "Saved. Other devices on this account need to sign in again.")
        return redirect("account")

    others = User.objects.filter(may_run_games=True, is_superuser=False) if user.is_superuser else []
    return form_page(request, "accounts/account.html", submit, other_gms=others)


def _show_link(request: HttpRequest, path: str, title: str, explanation: str) -> HttpResponse:
    origins = phone_origins(request) or [request.build_absolute_uri("/").rstrip("/")]
    context = {"addresses": [origin + path for origin in origins], "title": title, "explanation": explanation}
    return render(request, "accounts/new_link.html", context)


@require_POST
@never_cache
def device_link(request: HttpRequest) -> HttpResponse:
    path = accounts.new_link(Purpose.DEVICE, signed_in(request))
    return _show_link(request, path, "Open on another device", "It signs in as you, once, within 15 minutes.")


@require_POST
@never_cache
def gm_link(request: HttpRequest) -> HttpResponse:
    """Invites a new GM, or lets one who is locked out back in."""
    if not signed_in(request).is_superuser:
        raise Http404
    if chosen := request.POST.get("user", ""):
        user = get_object_or_404(
            User, id=chosen if chosen.isdecimal() else 0, may_run_games=True, is_superuser=False
        )
        path = accounts.new_link(Purpose.GM, user)
        return _show_link(request, path, f"Sign-in link for {user}", "It works once, within a week.")
    explanation = "Whoever opens it can start campaigns on this site. It works once, within a week."
    return _show_link(request, accounts.new_link(Purpose.GM), "Invite a GM", explanation)
