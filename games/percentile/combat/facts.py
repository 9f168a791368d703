"""What the journal keeps of attacks, damage, wounds and recovery, and how they read."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaigns.journal.edits import Notice
from campaigns.journal.facts import Fact, Stored
from campaigns.journal.kinds import FollowUp, Line, listed_changes, names_for
from campaigns.models import Entry
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from games.percentile.skills.throws import Tested, describe_throw
from rolls import secrecy
from rules.language import from_to
from rules.percentile.damage import Hit
from rules.percentile.names import listed_name
from rules.text import as_sum, signed


class Harm(Stored):
    """What a weapon does on a hit: Lethality if it has any, or else its damage."""

    weapon: str
    damage: str
    bonus: int  # for STR
    lethality: int
    piercing: int
    area: bool

    @property
    def hurts(self) -> bool:
        return bool(self.damage or self.lethality)

    def __str__(self) -> str:
        if self.lethality:
            return _("Lethality %(rating)d%%") % {"rating": self.lethality}
        if self.bonus:
            return _("%(damage)s %(bonus)s STR") % {"damage": self.damage, "bonus": signed(self.bonus)}
        return self.damage


class Attacked(Tested):
    """Only format 1 wrote this kind. See `older_attacks`."""

    KIND = "attack"

    harm: Harm
    burst: bool = False
    again: bool = False
    lacks_training: str = ""
    damage_rolled: bool = False

    @property
    def has_damage_to_roll(self) -> bool:
        return self.throws[0].outcome.succeeded and self.harm.hurts and not self.damage_rolled

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        [thrown] = self.throws
        line = describe_throw(thrown, viewer)
        if self.burst:
            line.notes.append(_("burst"))
        if self.again:
            line.notes.append(_("re-roll"))
        if self.lacks_training:
            line.notes.append(_("untrained in %(training)s") % {"training": listed_name(self.lacks_training)})
        if viewer.plays(thrown.character) and self.has_damage_to_roll:
            path = path_to("roll-damage", viewer.campaign.id, thrown.character, entry.id)
            line.follow_ups.append(FollowUp(_("Lethality") if self.harm.lethality else _("Damage"), path))
        return line


class DamageRolled(secrecy.Roll):
    KIND = "damage"

    harm: Harm
    critical: bool
    hit: Hit

    def title(self) -> str:
        return listed_name(self.harm.weapon)

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        line = Line(
            f"{listed_name(self.harm.weapon)} {self.harm}", ", ".join(entry.names.values()), tone="accent"
        )
        if self.hit.lethal:
            line.outcome, line.figure = _("Lethal"), "☠"
        else:
            line.outcome, line.figure = damage_in_words(self.hit), str(self.hit.damage)
        if self.hit.faces:
            line.notes.append(_("rolled %(dice)s") % {"dice": as_sum(self.hit.faces)})
        if self.critical:
            line.notes.append(_("doubled by the critical"))
        if self.harm.piercing:
            line.notes.append(_("pierces %(armor)d") % {"armor": self.harm.piercing})
        if viewer.is_gm:
            path = f"{path_to('panel-part', viewer.campaign.id, 'hit')}?entry={entry.id}"
            line.follow_ups.append(FollowUp(_("Apply…"), path, opens=True))
        return line


def damage_in_words(hit: Hit) -> str:
    return _("a lethal hit") if hit.lethal else _("%(amount)d damage") % {"amount": hit.damage}


class DamagePutAside(Notice):
    KIND = "put-aside"

    def sentence(self) -> str:
        return _("Damage put aside")


class Wounded(Fact):
    KIND = "wound"
    IS_RESULT = True
    EXPLAINS_CHANGES = True

    hit: Hit
    before: int
    absorbed: int
    taken: int
    hp: int
    stuns: bool
    unconscious: bool

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        what = from_to(_("HP"), self.before, self.hp)
        return Line(
            what, names_for(entry, viewer), self._outcome(), signed(-self.taken), "accent", [self._how()]
        )

    def _outcome(self) -> str:
        if not self.hp:
            return _("Dead")
        if self.unconscious:
            return _("Unconscious and stunned") if self.stuns else _("Unconscious")
        if self.stuns:
            return _("Stunned")
        return pgettext("was wounded", "Hit") if self.taken else _("Unhurt")

    def _how(self) -> str:
        if self.absorbed and not self.hit.lethal:
            stopped = _("%(amount)d damage, %(armor)d stopped by armor")
            return stopped % {"amount": self.hit.damage, "armor": self.absorbed}
        return damage_in_words(self.hit)


class Healed(Tested):
    KIND = "healing"

    patient: str | None  # none for a day's rest, and empty for an NPC
    faces: list[int]
    gained: int

    def describe_roll(self, entry: Entry, viewer: Viewer) -> Line:
        line = describe_throw(self.throws[0], viewer)
        if self.patient is None:
            line.notes.append(_("a day’s rest"))
        else:
            line.notes.append(_("on %(name)s") % {"name": self.patient} if self.patient else _("on somebody"))
        values = {"change": signed(self.gained), "dice": as_sum(self.faces)}
        if self.faces:
            line.notes.append(_("%(change)s HP (rolled %(dice)s)") % values)
        elif self.gained:
            line.notes.append(_("%(change)s HP") % values)
        return line


class WillChanged(Fact):
    KIND = "will"
    IS_RESULT = True

    exhausted: bool  # or else a night's sleep
    die: int
    gained: int

    def describe(self, entry: Entry, viewer: Viewer) -> Line:
        what = _("Exhausted") if self.exhausted else _("A night’s sleep")
        changes = [change for change in listed_changes(entry, viewer) if change != what]
        notes = [_("1D6 WP, rolled %(die)d") % {"die": self.die}, *changes]
        return Line(what, names_for(entry, viewer), figure=signed(self.gained), tone="accent", notes=notes)


FACTS = (Attacked, DamageRolled, DamagePutAside, Wounded, Healed, WillChanged)
