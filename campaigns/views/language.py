"""Each device follows its browser's language until somebody chooses another on it."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.i18n import set_language


@login_not_required
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return set_language(request)
    back = request.GET.get("next") or request.headers.get("Referer", "/")
    return render(request, "accounts/language.html", {"back": back})
