"""What a request tells of the browser that sent it."""

import re
import secrets
from hashlib import sha256

from django.http import HttpRequest

from rules.text import dotted

# The first match counts, since every browser also claims to be the ones that came before it.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Chromebook": "CrOS",
    "Windows": "Windows",
    "Mac": "Macintosh",
    "Linux": "Linux",
}
_BROWSERS = {
    "Edge": "Edg",
    "Opera": "OPR/",
    "Samsung Internet": "SamsungBrowser",
    "Firefox": "Firefox|FxiOS",
    "Chrome": "Chrome|CriOS",
    "Safari": "Safari",
}


def make_of(request: HttpRequest) -> str:
    """Such as "iPhone · Safari"."""
    agent = request.headers.get("User-Agent", "")
    return dotted(_first_in(agent, _SYSTEMS), _first_in(agent, _BROWSERS))


def _first_in(agent: str, patterns: dict[str, str]) -> str:
    return next((name for name, pattern in patterns.items() if re.search(pattern, agent)), "")


def browser_key(request: HttpRequest) -> str:
    """A secret that two taps on one form share, even if the reply to the first never arrived.

    It comes from the CSRF cookie, which signing in replaces.
    """
    secret = request.META.get("CSRF_COOKIE") or secrets.token_hex()
    return sha256(f"browser {secret}".encode()).hexdigest()
