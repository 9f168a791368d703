from collections.abc import Callable
from dataclasses import dataclass

from campaigns.models import Entry


@dataclass(frozen=True)
class Watcher:
    """Keeps something derived in step, in the transaction of any action that concerns it."""

    is_concerned: Callable[[Entry], bool]
    act: Callable[..., None]  # given a new draft, and all the action's `entries`
