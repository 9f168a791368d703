"""What becomes a button in the Conductor's notes: "Rigging", "Rigging 2", "Rigging, needs 2"."""

import re

from django.utils.safestring import SafeString

from campaigns.markdown import Inline
from games.pool.characters.screen import PartyScreen
from screens.notebook import cues

_NEEDS = r"(?:,? (?:needs )?(?P<needs>[1-9])(?!\w|[.,:]\d))?"


def cues_for(panel: PartyScreen) -> list[Inline]:
    """Only as the universe writes a skill, capitals included: most are everyday words too."""

    def button(found: re.Match[str]) -> SafeString:
        return cues.sets_task(found[0], panel, skill=found["name"], needs=found["needs"] or 1)

    skills = {skill.name: skill for skill in panel.universe.skills}
    return [Inline(re.compile(cues.any_of(skills) + _NEEDS), button)]
