"""Signing in and out, and a person's own account."""

from django import forms
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns import accounts, devices, throttle
from campaigns.access import signed_in
from campaigns.accounts import Purpose
from campaigns.addresses import phone_origins
from campaigns.browsers import browser_key
from campaigns.forms import LineField, cleaned, one_field
from campaigns.models import User
from campaigns.views.errors import explain, form_page
from rules.errors import Refused
from rules.text import name_key

_GUESSES_AN_ACCOUNT = 30
_LONGEST_USERNAME = 150


class PasswordForm(forms.Form):
    username = LineField(60)
    password = forms.CharField(max_length=500, strip=False)

    def clean_username(self) -> str:
        username = name_key(self.cleaned_data["username"])
        if len(username) > _LONGEST_USERNAME:  # folding can lengthen it
            raise forms.ValidationError(_("That username is too long."))
        return username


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
            if not isinstance(user, User):
                raise Refused(_("That username and password do not match."), "password")
        devices.sign_in(request, user)
        destination = request.GET.get("next", "")
        is_ours = url_has_allowed_host_and_scheme(destination, None) and destination.startswith("/")
        return redirect(destination if is_ours else "/")

    return form_page(request, "accounts/sign_in.html", submit, has_owner=accounts.has_owner())


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    devices.sign_out_here(request)
    return redirect("sign-in")


@login_not_required
@never_cache
def link(request: HttpRequest, token: str) -> HttpResponse:
    """Only the Continue button uses a link up, so that a preview or a scanner cannot."""
    browser = browser_key(request)
    try:
        found = accounts.find_link(token, browser)
    except Refused as refusal:
        return explain(request, 404, _("This link is spent"), str(refusal))

    def submit() -> HttpResponse:
        name = "" if found.user else one_field(LineField(required=False), request.POST, "name") or _("GM")
        present = request.user if isinstance(request.user, User) else None
        devices.sign_in(request, accounts.use_link(found, name, present, browser))
        return redirect(found.destination)

    return form_page(request, "accounts/link.html", submit, link=found)


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)

    def submit() -> HttpResponse:
        given = cleaned(PasswordForm, request.POST)
        accounts.set_password(user, **given)
        auth.update_session_auth_hash(request, user)
        request.session.save()
        devices.sign_out_others(user, kept=devices.this_device(request))
        messages.success(request, _("Saved. Your other devices are signed out."))
        return redirect("account")

    return form_page(
        request,
        "accounts/account.html",
        submit,
        other_gms=User.objects.filter(may_run_games=True, is_superuser=False) if user.is_superuser else [],
        devices=devices.of_person(user),
        this_device=devices.this_device(request),
    )


@require_POST
def sign_out_device(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if device := devices.tagged(devices.of_person(user), request.POST.get("device", "")):
        devices.sign_out(user, device)
        messages.success(request, _("That device is signed out."))
    return redirect("account")


def _show_link(request: HttpRequest, path: str, title: str, explanation: str) -> HttpResponse:
    origins = phone_origins(request) or [request.build_absolute_uri("/").rstrip("/")]
    context = {"addresses": [origin + path for origin in origins], "title": title, "explanation": explanation}
    return render(request, "accounts/new_link.html", context)


@require_POST
@never_cache
def device_link(request: HttpRequest) -> HttpResponse:
    path = accounts.new_link(Purpose.DEVICE, signed_in(request))
    return _show_link(
        request, path, _("Open on another device"), _("It signs in as you, once, within 15 minutes.")
    )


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
        title = _("Sign-in link for %(name)s") % {"name": user}
        return _show_link(request, path, title, _("It works once, within a week."))
    explanation = _("Whoever opens it can start campaigns on this site. It works once, within a week.")
    return _show_link(request, accounts.new_link(Purpose.GM), _("Invite a GM"), explanation)
