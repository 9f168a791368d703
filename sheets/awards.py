"""Giving or taking points, for several characters at once. Dice are rolled for each of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaigns.journal.changes import Change
from campaigns.journal.draft import Draft
from campaigns.journal.facts import Fact
from campaigns.journal.kinds import Line, listed_changes, names_for
from campaigns.models import Audience, Entry
from campaigns.viewer import Viewer
from rules.dice import Expression
from rules.text import as_sum
from sheets import resources
from sheets.models import Character


@dataclass(frozen=True)
class Award:
    sort: str  # "resource", or one of the game's `awards`
    name: str
    amount: Expression
    taken: bool = False
    reason: str = ""
    # In place of `name`, by a character's id, where each has their own: one of their Bonds.
    own_names: Mapping[str, str] = field(default_factory=dict)


class Awarded(Fact):
    KIND = "award"
    IS_RESULT = True
    EXPLAINS_CHANGES = True

    amount: str
    taken: bool
    reason: str
    faces: dict[str, list[int]]  # by a character's id; empty for a plain number

    def why(self, change: Change) -> str:
        return self.reason

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        heading = _("%(amount)s taken") if self.taken else _("%(amount)s awarded")
        line = Line(heading % {"amount": self.amount}, names_for(entry, viewer))
        line.details = [*filter(None, [self.reason]), *listed_changes(entry, viewer)]
        for character, faces in self.faces.items():
            if viewer.plays(character):
                words = {"name": entry.names.get(character, ""), "dice": as_sum(faces)}
                line.notes.append(_("%(name)s rolled %(dice)s") % words)
        return line


def give(draft: Draft, characters: Sequence[Character], award: Award) -> None:
    apply = draft.campaign.played.awards.get(award.sort)
    audience: str = Audience.OWNER
    faces = {}
    for character in characters:
        name = award.name or award.own_names.get(character.id, "")
        if apply is None:
            audience = resources.resource_named(draft, character, name).audience
        rolled = award.amount.roll(draft.dice, character.name)
        if rolled.faces:
            faces[character.id] = list(rolled.faces)
        points = max(0, rolled.total)
        (apply or resources.move)(draft, character, name, -points if award.taken else points)
    if draft.entry.changes or faces:
        fact = Awarded(amount=str(award.amount), taken=award.taken, reason=award.reason, faces=faces)
        draft.record(fact, *characters, audience=audience)


FACTS = (Awarded,)
