"""An attack as one line that both sides can read. A foe's name, chances, dice and HP are the GM's alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.kinds import Line
from campaigns.viewer import Viewer
from games.percentile.combat.facts import Harm, damage_in_words
from games.percentile.skills.throws import Throw, describe_throw
from rules.language import from_to
from rules.percentile.damage import Hit
from rules.percentile.fights import BURST, RADIUS, Guard, Reach
from rules.percentile.names import listed_name
from rules.text import as_sum, signed

if TYPE_CHECKING:
    from games.percentile.combat.attack_facts import Exchange, Fought, Injury, Side


def describe(attack: Fought, viewer: Viewer) -> Line:
    if len(attack.exchanges) == 1:
        [exchange] = attack.exchanges
        line = _exchange(attack, exchange, viewer)
        line.notes[:0] = _how(attack, viewer, with_die=exchange.stage != "defence")
    elif attack.thrown is None:
        line = Line(_("%(name)s gets free") % {"name": attack.attacker.called(viewer)}, tone="good")
    else:
        line = _at_large(attack, attack.thrown, viewer)
    if attack.again and attack.attacker.open_to(viewer):
        line.notes.append(_("re-roll"))
    if attack.lacks_training and attack.attacker.open_to(viewer):
        line.notes.append(_("untrained in %(training)s") % {"training": listed_name(attack.lacks_training)})
    return line


def weapon_of(attack: Fought) -> str:
    if attack.harm:
        return listed_name(attack.harm.weapon)
    return _("Escape") if attack.manner == "escape" else _("Unarmed")


def _at_large(attack: Fought, thrown: Throw, viewer: Viewer) -> Line:
    """With no target, or with several."""
    line = describe_throw(thrown, viewer)
    line.who = attack.attacker.called(viewer)
    if not attack.attacker.open_to(viewer):
        line = Line(weapon_of(attack), line.who, line.outcome, tone=line.tone)
    line.notes += _firing(attack)
    if attack.rolled and attack.harm:
        line.notes += _dice(attack.harm, attack.rolled, attack.attacker, viewer)
        line.details.append(damage_in_words(attack.rolled))
    for exchange in attack.exchanges:
        row = _exchange(attack, exchange, viewer)
        row.who, row.outcome, row.tags = exchange.target.called(viewer), ", ".join(row.tags), []
        line.rows.append(row)
    return line


def _firing(attack: Fought) -> list[str]:
    if attack.shots <= BURST:
        return [_("burst")] if attack.shots else []
    words = ngettext("%(shots)d shot over %(radius)d m", "%(shots)d shots over %(radius)d m", attack.shots)
    return [words % {"shots": attack.shots, "radius": RADIUS.get(attack.shots, 0)}]


def _rolled(name: str, thrown: Throw, viewer: Viewer) -> list[str]:
    """The whole sum is given only where something was added to it."""
    line = describe_throw(thrown, viewer)
    words = _("%(sum)s: rolled %(die)s") if thrown.modifiers else _("%(name)s: %(die)s against %(target)d")
    return [
        words % {"sum": line.what, "name": name, "die": line.figure, "target": thrown.target},
        *line.notes,
    ]


def _how(attack: Fought, viewer: Viewer, with_die: bool) -> list[str]:
    """The die is kept back while a defence is being chosen."""
    if attack.thrown is None:
        return [_("helpless, so no roll")]
    if not attack.attacker.open_to(viewer):
        return [weapon_of(attack), *_firing(attack)]
    if not with_die:
        return [describe_throw(attack.thrown, viewer).what, *_firing(attack)]
    return [*_rolled(weapon_of(attack), attack.thrown, viewer), *_firing(attack)]


def _exchange(attack: Fought, exchange: Exchange, viewer: Viewer) -> Line:
    names = {"attacker": attack.attacker.called(viewer), "target": exchange.target.called(viewer)}
    line = Line(_sentence(attack, exchange) % names, notes=_defence(exchange, viewer))
    if exchange.stage != "done":
        line.figure, line.tone = "?", "accent"
        line.notes.append(_awaited(exchange))
    elif exchange.called_off:
        line.figure = "–"
        line.notes.append(_("called off"))
    elif exchange.injury:
        _add_injury(line, exchange.injury, attack.attacker, exchange.target, viewer)
    elif exchange.counter_injury:
        line.notes.append(listed_name(exchange.counter_injury.harm.weapon))
        _add_injury(line, exchange.counter_injury, exchange.target, attack.attacker, viewer)
    else:
        line.figure = "✓" if exchange.hits else "–"
        if attack.thrown and attack.attacker.open_to(viewer):
            line.figure = f"{attack.thrown.die:02}"
        line.tone = "accent" if exchange.hits else ""
    if exchange.dropped:
        line.notes.append(_("%(weapon)s dropped") % {"weapon": listed_name(exchange.dropped)})
    return line


def _awaited(exchange: Exchange) -> str:
    if exchange.stage == "past":
        return _("waiting for the Administrator")
    return _("waiting for a defence") if exchange.stage == "defence" else _("waiting for dice")


def _sentence(attack: Fought, exchange: Exchange) -> str:
    undecided, hits = exchange.stage in ("defence", "hold") or exchange.called_off, exchange.hits
    if exchange.counter and not exchange.called_off:
        return _("%(target)s fights back and hits %(attacker)s")
    if attack.manner == "escape":
        if undecided:
            return _("%(attacker)s struggles against %(target)s")
        return (
            _("%(attacker)s breaks free of %(target)s") if hits else _("%(target)s holds %(attacker)s down")
        )
    if undecided:
        return _("%(attacker)s attacks %(target)s")
    if attack.manner == "pin":
        return _("%(attacker)s pins %(target)s") if hits else _("%(attacker)s fails to pin %(target)s")
    if attack.manner == "disarm":
        return _("%(attacker)s disarms %(target)s") if hits else _("%(attacker)s fails to disarm %(target)s")
    if not hits:
        return _("%(attacker)s misses %(target)s")
    if attack.reach is Reach.SHOT and not (attack.harm and attack.harm.area):
        return _("%(attacker)s shoots %(target)s")
    return _("%(attacker)s hits %(target)s")


def _defence(exchange: Exchange, viewer: Viewer) -> list[str]:
    if (defence := exchange.defence) is None:
        return [_("by surprise")] if exchange.surprised else []
    known = exchange.target.open_to(viewer)
    if defence.thrown and known:
        return _rolled(defence.thrown.label, defence.thrown, viewer)
    if defence.guard is None:
        return []
    if defence.guard is Guard.DODGE:
        words = _("against a dodge of %(die)s") if known else _("against a dodge")
    elif defence.guard is Guard.FIGHT_BACK:
        words = _("against fighting back with %(die)s") if known else _("against fighting back")
    else:
        words = _("against their own attack of %(die)s") if known else _("against their own attack")
    return [words % {"die": f"{defence.die:02}"}]


def _dice(harm: Harm, rolled: Hit, striker: Side, viewer: Viewer) -> list[str]:
    if not rolled.faces or not striker.open_to(viewer):
        return []
    return [_("%(harm)s: rolled %(dice)s") % {"harm": harm, "dice": as_sum(rolled.faces)}]


def _add_injury(line: Line, injury: Injury, striker: Side, victim: Side, viewer: Viewer) -> None:
    """Armor and HP are for whoever plays the victim. The others learn what was dealt, and how it looks."""
    line.tone = "accent" if victim.foe and not viewer.is_gm else "bad"
    line.notes += _dice(injury.harm, injury.rolled, striker, viewer)
    if injury.critical:
        line.notes.append(_("doubled by the critical"))
    if viewer.plays(victim.id):
        line.figure = signed(-injury.taken) if injury.taken else "0"
        line.notes += _losses(injury)
    else:
        line.figure = "☠" if injury.rolled.lethal else str(injury.rolled.damage)
        line.notes.append(damage_in_words(injury.rolled))
    if not victim.open_to(viewer):
        line.tags = [injury.look.label] if injury.look else []
    elif injury.stuns and not injury.unconscious:  # the journal stamps what is graver
        line.tags = [_("stunned")]


def _losses(injury: Injury) -> list[str]:
    if injury.unharmable:
        return [_("cannot be harmed")]
    numbers = {"amount": injury.landed.damage, "armor": injury.armor, "cover": injury.cover}
    if injury.landed.lethal or not (injury.armor or injury.cover):
        notes = [damage_in_words(injury.landed)]
    elif injury.armor and injury.cover:
        notes = [_("%(amount)d less armor %(armor)d and cover %(cover)d") % numbers]
    else:
        words = _("%(amount)d less armor %(armor)d") if injury.armor else _("%(amount)d less cover %(cover)d")
        notes = [words % numbers]
    if injury.before is not None and injury.hp is not None:
        notes.append(from_to(_("HP"), injury.before, injury.hp))
    return notes
