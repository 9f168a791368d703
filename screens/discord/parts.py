from typing import Any

from screens.discord import channels
from screens.discord.sender import TOPIC
from screens.screen import Part, Screen


def _channel(panel: Screen) -> dict[str, Any]:
    return {"channel": channels.of(panel.campaign)}


PANEL = {
    "discord": Part("away/discord.html", TOPIC, dialog="Discord", context=_channel),
    "discord-trouble": Part("away/discord.html#warning", TOPIC, context=_channel),
}
