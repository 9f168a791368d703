"""Handouts and passages that a skill finds."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.clue import Clue
from campaigns.journal.draft import Draft
from campaigns.journal.sequels import follow
from campaigns.models import Campaign, Handout
from rules.blackouts import Passage
from rules.errors import Refused
from screens.case import showing
from sheets.models import Character


def understood(campaign: Campaign, words: str, field: str = "") -> Clue:
    read = campaign.played.read_clue
    if read is None:
        raise Refused(_("This game has no clues behind skills."), field)
    try:
        return read(campaign, words)
    except Refused as refusal:
        raise Refused(str(refusal), field) from None


def judge(draft: Draft, handout: Handout, passage: Passage | None, characters: Sequence[Character]) -> None:
    """The verdicts and the showing are two entries, since those who fell short may hear only of the first."""
    words = passage.clue if passage else handout.clue
    if not words:
        raise Refused(_("That is no longer behind a skill."))
    clue = understood(draft.campaign, words)
    for character in characters:
        if not clue.can_try(character):
            raise Refused(_("%(name)s is in no state to try.") % {"name": character.name})
    finders = [character for character in characters if clue.is_found_by(character)]
    clue.judge(draft, characters)

    def hand_over(sequel: Draft) -> None:
        follow(sequel, draft.entry)
        showing.hand_to_finders(sequel, handout, passage, finders)

    if draft.entry.kind:
        draft.then(hand_over)
    elif finders:
        showing.hand_to_finders(draft, handout, passage, finders)
    else:
        raise Refused(_("None of them would find it."))
