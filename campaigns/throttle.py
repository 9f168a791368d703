"""A limit on guessing codes and passwords."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Attempt
from rules.errors import Refused

WINDOW_MINUTES = 10
MOST_GUESSES = 10


def client_address(request: HttpRequest) -> str:
    """One machine can take any address in its IPv6 network, so that counts as one."""
    address = request.META.get("REMOTE_ADDR", "")
    with suppress(ValueError):
        modern = IPv6Address(address)
        return str(modern.ipv4_mapped or IPv6Network((int(modern), 64), strict=False))
    return address


def count_attempt(bucket: str, most: int = MOST_GUESSES, advice: str = "") -> Attempt:
    """Written before it is counted, so that guesses sent side by side cannot all slip under the limit."""
    Attempt.objects.filter(made__lt=timezone.now() - timedelta(minutes=WINDOW_MINUTES)).delete()
    attempt = Attempt.objects.create(bucket=sha256(bucket.encode()).hexdigest())
    if Attempt.objects.filter(bucket=attempt.bucket).count() > most:
        attempt.delete()
        wait = _("Too many tries. Wait %(minutes)d minutes, then try again.") % {"minutes": WINDOW_MINUTES}
        raise Refused(f"{wait} {advice}".strip())
    return attempt


@contextmanager
def guessing(bucket: str, most: int = MOST_GUESSES, advice: str = "") -> Iterator[None]:
    """A guess counts against its bucket unless the block ends without an error."""
    attempt = count_attempt(bucket, most, advice)
    yield
    attempt.delete()
