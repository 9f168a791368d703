"""A limit on guessing codes and passwords."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from hashlib import sha256

from django.http import HttpRequest
from django.utils import timezone

from campaigns.models import Attempt
from rules.errors import Refused

WINDOW_MINUTES = 10
MOST_GUESSES = 10


def client_address(request: HttpRequest) -> str:
    return request.META.get("REMOTE_ADDR", "")


def count_attempt(bucket: str, most: int = MOST_GUESSES) -> Attempt:
    """Written before it is counted, so that guesses sent side by side cannot all slip under the limit."""
    Attempt.objects.filter(made__lt=timezone.now() - timedelta(minutes=WINDOW_MINUTES)).delete()
    attempt = Attempt.objects.create(bucket=sha256(bucket.encode()).hexdigest())
    if Attempt.objects.filter(bucket=attempt.bucket).count() > most:
        attempt.delete()
        raise Refused(f"Too many tries. Wait {WINDOW_MINUTES} minutes, then try again.")
    return attempt


@contextmanager
def guessing(bucket: str, most: int = MOST_GUESSES) -> Iterator[None]:
    """A guess counts against its bucket unless the block ends without an error."""
    attempt = count_attempt(bucket, most)
    yield
    attempt.delete()
