"""Discord's side: which addresses are its webhooks, and what its answers mean."""

import json
import logging
import math
import re
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.translation import gettext as _

from campaigns.models import DiscordChannel, StoredFile
from rules.errors import Refused
from screens.discord.posts import Post

if TYPE_CHECKING:
    import httpx

_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks/"
    r"(?P<webhook>\d{1,20}/[\w-]{1,200})/?(?:\?thread_id=(?P<thread>\d{1,20}))?",
    re.ASCII,
)
_NO_LINK_PREVIEWS = 1 << 2
_TIMEOUT_SECONDS = 10
_LONGEST_WAIT_SECONDS = 24 * 3600

# Below this level it logs each request's address, which is the secret.
logging.getLogger("httpx").setLevel(logging.WARNING)


@dataclass(frozen=True)
class Answer:
    settled: bool  # the post is not to be sent again
    trouble: str = ""
    wait_seconds: float = 0


def parse(address: str) -> dict[str, str]:
    if found := _ADDRESS.fullmatch(address):
        return found.groupdict(default="")
    wrong = _("That is not a Discord webhook. Its address begins with https://discord.com/api/webhooks/.")
    raise Refused(wrong, "address")


@cache
def client() -> "httpx.Client":
    import httpx  # only now: it takes 6 MB, and most servers never post

    stand_in = settings.DISCORD_STAND_IN_PORT
    origin = f"http://127.0.0.1:{stand_in}" if stand_in else "https://discord.com"
    return httpx.Client(
        base_url=f"{origin}/api/v10/webhooks/",
        headers={"User-Agent": f"DiscordBot (Fieldsheet, {version('fieldsheet')})"},
        follow_redirects=False,
        timeout=_TIMEOUT_SECONDS,
        trust_env=not stand_in,
    )


def send(channel: DiscordChannel, post: Post) -> Answer:
    import httpx

    message = {"content": post.text, "allowed_mentions": {"parse": []}, "flags": _NO_LINK_PREVIEWS}
    query = {"wait": "true"}  # or Discord would not say that it had dropped the message
    if channel.thread:
        query["thread_id"] = channel.thread
    try:
        if file := StoredFile.objects.filter(id=post.file_id).first() if post.file_id else None:
            name = "handout.webp" if file.is_picture else "handout.pdf"
            files = {"files[0]": (name, bytes(file.content), file.media_type)}
            data = {"payload_json": json.dumps(message)}
            return _read(client().post(channel.webhook, params=query, data=data, files=files))
        return _read(client().post(channel.webhook, params=query, json=message))
    except httpx.HTTPError:  # not logged, since its text may hold the address
        return Answer(settled=False, trouble=DiscordChannel.Trouble.UNREACHABLE)


def _read(response: "httpx.Response") -> Answer:
    headers, status = response.headers, response.status_code
    is_spent = headers.get("X-RateLimit-Remaining") == "0"
    wait = _seconds(headers.get("X-RateLimit-Reset-After")) if is_spent else 0
    if response.is_success:
        return Answer(settled=True, wait_seconds=wait)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return Answer(settled=False, wait_seconds=max(wait, _retry_after(response)) or 1)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.UNAUTHORIZED):
        return Answer(settled=False, trouble=DiscordChannel.Trouble.DELETED)
    if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        return Answer(settled=True, trouble=DiscordChannel.Trouble.REFUSED, wait_seconds=wait)
    return Answer(settled=False, trouble=DiscordChannel.Trouble.UNREACHABLE)


def _retry_after(response: "httpx.Response") -> float:
    try:
        return _seconds(response.json()["retry_after"])
    except (ValueError, KeyError, TypeError):
        return _seconds(response.headers.get("Retry-After"))


def _seconds(given: str | float | None) -> float:
    try:
        seconds = float(given or 0)
    except ValueError:
        return 0
    return min(max(seconds, 0), _LONGEST_WAIT_SECONDS) if math.isfinite(seconds) else 0
