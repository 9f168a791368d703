"""Follows each campaign's journal by a cursor, on a thread of its own, so that no request waits for Discord.

Every worker runs one. Whichever holds a channel's row sends its next message, then moves the cursor.
"""

import logging
import threading
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import F, Q, QuerySet
from django.utils import timezone, translation

from campaigns.journal.writing import one_writer
from campaigns.live import hub
from campaigns.middleware import DATABASE_FAULTS
from campaigns.models import DiscordChannel, Entry
from campaigns.viewer import Viewer
from screens.discord import posts, text, webhook
from screens.discord.posts import Post

TOPIC = "discord"
HOLD = timedelta(seconds=60)  # after this, a worker that was killed while sending is given up on
_POLL_SECONDS = 0.5
_IDLE_SECONDS = 60
_LONGEST_BACKOFF_SECONDS = 60
_ENTRIES_AT_ONCE = 50

woken = threading.Event()
log = logging.getLogger(__name__)


@dataclass
class Step:
    """The next message, if any, and the channel's fields once it is settled."""

    post: Post | None
    then: dict[str, Any]


def start() -> None:
    threading.Thread(target=_run, name="discord", daemon=True).start()


def _run() -> None:
    while True:
        woken.clear()
        pause: float = _POLL_SECONDS
        try:
            if send_what_is_due():
                continue
            if not _in_use().exists():
                pause = _IDLE_SECONDS
                connection.close()
        except Exception as error:
            log.warning("Posting to Discord has to wait: %s", type(error).__name__)
            pause = 5
            connection.close()
        woken.wait(pause)


def _in_use() -> QuerySet[DiscordChannel]:
    return DiscordChannel.objects.exclude(trouble=DiscordChannel.Trouble.DELETED)


def send_what_is_due() -> bool:
    """One step for each channel that is behind. Says whether there was any."""
    now = timezone.now()
    behind = _in_use().filter(Q(test_wanted=True) | Q(cursor__lt=F("campaign__last_seq")))
    channels = list(behind.filter(due__lte=now, held_until__lte=now).select_related("campaign"))
    for channel in channels:
        if _update(channel, held_until=timezone.now() + HOLD):
            with translation.override(channel.language):
                _take(channel, _next_step(channel))
    return bool(channels)


def _update(channel: DiscordChannel, **values: Any) -> bool:
    """Unless another worker has taken the channel since it was read, or the GM has removed it."""
    with one_writer():
        updated = DiscordChannel.objects.filter(id=channel.id, held_until=channel.held_until).update(**values)
    channel.held_until = values["held_until"]
    return bool(updated)


def _take(channel: DiscordChannel, step: Step) -> None:
    if step.post is None:
        _update(channel, held_until=timezone.now(), **step.then)
        return
    answer = webhook.send(channel, step.post)
    failures = channel.failures + 1 if answer.trouble == DiscordChannel.Trouble.UNREACHABLE else 0
    wait = min(2**failures, _LONGEST_BACKOFF_SECONDS) if failures else answer.wait_seconds
    now = timezone.now()
    values = {"due": now + timedelta(seconds=wait), "failures": failures, "trouble": answer.trouble}
    if answer.settled:
        values |= step.then
    if channel.trouble == DiscordChannel.Trouble.REFUSED and not (answer.trouble or channel.test_wanted):
        del values["trouble"]  # the GM must get to read that something was skipped
    _update(channel, held_until=now, **values)
    if channel.test_wanted or values.get("trouble", channel.trouble) != channel.trouble:
        hub.nudge(channel.campaign_id, TOPIC)


def _next_step(channel: DiscordChannel) -> Step:
    """Short posts go together, so that a burst of rolls does not queue up behind the rate limit."""
    campaign = channel.campaign
    if channel.test_wanted:
        return Step(posts.greeting(campaign), {"test_wanted": False})
    table = Viewer(campaign, None)
    unsent = campaign.entries.filter(seq__gt=channel.cursor, seq__lte=campaign.last_seq).order_by("seq")
    lines: list[str] = []
    cursor, parts_sent = channel.cursor, channel.parts_sent
    for entry in unsent[:_ENTRIES_AT_ONCE]:
        for post in _posts_of(entry, table)[parts_sent:]:
            if post.file_id and not lines:
                return Step(post, {"cursor": cursor, "parts_sent": parts_sent + 1})
            if post.file_id or not text.fits("\n".join([*lines, post.text])):
                return Step(Post("\n".join(lines)), {"cursor": cursor, "parts_sent": parts_sent})
            lines.append(post.text)
            parts_sent += 1
        cursor, parts_sent = entry.seq, 0
    return Step(Post("\n".join(lines)) if lines else None, {"cursor": cursor, "parts_sent": 0})


def _posts_of(entry: Entry, table: Viewer) -> list[Post]:
    """One entry that cannot be worded must not hold up all that follow."""
    try:
        return posts.posts_of(entry, table)
    except DATABASE_FAULTS:
        raise
    except Exception:
        log.exception("An entry of the kind %s was not posted to Discord", entry.kind)
        return []
