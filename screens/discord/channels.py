"""Connecting a campaign to a channel. None of it is in the journal, which is exported."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language

from campaigns.live import hub
from campaigns.models import Campaign, DiscordChannel
from screens.discord import sender, webhook


def of(campaign: Campaign) -> DiscordChannel | None:
    return DiscordChannel.objects.filter(campaign=campaign).first()


def connect(campaign: Campaign, address: str) -> None:
    """Posting begins with a test, and goes on from the journal's present end."""
    given = webhook.parse(address)
    if DiscordChannel.objects.filter(campaign=campaign, **given).exists():
        return
    disconnect(campaign)
    DiscordChannel.objects.create(
        campaign=campaign, cursor=campaign.last_seq, language=get_language(), **given
    )


def ask_for_test(campaign: Campaign) -> None:
    """It cuts short the wait after an outage, but not one that Discord asked for."""
    channel = DiscordChannel.objects.filter(campaign=campaign)
    channel.update(test_wanted=True, language=get_language())
    channel.filter(trouble=DiscordChannel.Trouble.UNREACHABLE).update(due=timezone.now())
    _tell(campaign)


def disconnect(campaign: Campaign) -> None:
    DiscordChannel.objects.filter(campaign=campaign).delete()
    _tell(campaign)


def _tell(campaign: Campaign) -> None:
    hub.nudge(campaign.id, sender.TOPIC)
    transaction.on_commit(sender.woken.set)
