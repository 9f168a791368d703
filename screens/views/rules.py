from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import games


@login_not_required
@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in games.installed():
        raise Http404
    return render(request, f"{game}/rules.html", games.installed()[game].rules_context)
