"""What a fight asks of a player, or of the GM: a defence, real dice, a target, a test on their turn."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.item import Item
from campaigns.viewer import Viewer
from games.percentile.combat import attack_lines
from games.percentile.combat.able import those_able
from games.percentile.combat.attack_facts import Exchange, Fought, Stage
from games.percentile.combat.defences import Defender
from rolls.models import WaitingAttack
from rules.percentile.ability import Activity
from rules.percentile.fights import Reach
from sheets.access import any_held
from sheets.models import Character


@dataclass
class Choice:
    value: str
    name: str
    chance: int


@dataclass
class Asked:
    waiting: WaitingAttack
    heading: str
    title: str
    weapon: str = ""
    # For a defence.
    defends: bool = False
    counters: list[Choice] = field(default_factory=list)
    dodge: Choice | None = None
    costs_action: bool = False
    names_past: bool = False  # for a called shot
    # For a hit that needs a target.
    picks: bool = False
    area: bool = False
    targets: list[Character] = field(default_factory=list)


def asked_of(viewer: Viewer, character_id: str) -> list[Asked]:
    if not any_held(WaitingAttack, viewer.campaign):
        return []
    rows = WaitingAttack.objects.filter(character=character_id, for_gm=False)
    return [_asked(viewer, row, []) for row in _oldest_first(rows)]


def asked_at_the_table(viewer: Viewer, characters: Callable[[], list[Character]]) -> list[Asked]:
    if not any_held(WaitingAttack, viewer.campaign):
        return []
    rows = WaitingAttack.objects.filter(character__campaign=viewer.campaign)
    return [_asked(viewer, row, characters() if row.for_gm else []) for row in _oldest_first(rows)]


def _oldest_first(rows: QuerySet[WaitingAttack]) -> QuerySet[WaitingAttack]:
    return rows.select_related("entry__seat", "character__operative").order_by("entry__seq", "for_gm")


def _asked(viewer: Viewer, waiting: WaitingAttack, characters: list[Character]) -> Asked:
    attack = Fought.model_validate(waiting.entry.data)
    attacker = attack.attacker.called(viewer)
    if attack.open and waiting.for_gm and waiting.character_id == attack.attacker.id:
        return _pick(viewer, waiting, attack, characters)
    for exchange in attack.exchanges:
        if exchange.target.id == waiting.character_id and exchange.stage is Stage.DEFENCE:
            return _defence(viewer, waiting, attack, exchange)
        if exchange.target.id == waiting.character_id and exchange.stage is Stage.PAST:
            line = Item(waiting.entry, viewer).line
            return Asked(waiting, _("Called shot"), " · ".join([line.what, *line.notes[:1]]), names_past=True)
    if attack.manner == "escape":
        return Asked(waiting, _("Hold on"), _("%(name)s tries to break free") % {"name": attacker})
    return Asked(waiting, _("Roll the damage"), Item(waiting.entry, viewer).line.what)


def _defence(viewer: Viewer, waiting: WaitingAttack, attack: Fought, exchange: Exchange) -> Asked:
    character = waiting.character
    defender = Defender(character, attack, exchange)
    names = {
        "attacker": attack.attacker.called(viewer),
        "target": character.name,
        "weapon": attack_lines.weapon_of(attack),
    }
    asked = Asked(
        waiting, _("%(attacker)s attacks %(target)s") % names, _threat(attack) % names, defends=True
    )
    asked.weapon = f"{names['weapon']} {attack.thrown.target}" if viewer.is_gm and attack.thrown else ""
    asked.costs_action = defender.stance.fighter is not None and bool(defender.choices)
    for arm in defender.counters:
        asked.counters.append(
            Choice(arm.key, arm.weapon.shown_name if arm.weapon else "", arm.target(character))
        )
    if dodge := defender.dodge:
        asked.dodge = Choice(dodge.key, _("Dodge"), dodge.target(character))
    return asked


def _threat(attack: Fought) -> str:
    if attack.manner == "pin":
        return _("%(attacker)s tries to pin you")
    if attack.manner == "disarm":
        return _("%(attacker)s tries to disarm you")
    if attack.reach is Reach.CLOSE:
        return _("%(attacker)s comes at you: %(weapon)s")
    return (
        _("%(attacker)s fires: %(weapon)s")
        if attack.reach is Reach.SHOT
        else _("%(attacker)s throws: %(weapon)s")
    )


def _pick(viewer: Viewer, waiting: WaitingAttack, attack: Fought, characters: list[Character]) -> Asked:
    area = bool(attack.harm and attack.harm.area)
    spared = {exchange.target.id for exchange in attack.exchanges} | (set() if area else {attack.attacker.id})
    targets = [each for each in characters if each.in_scene and not each.retired and each.id not in spared]
    targets = those_able(targets, Activity.BE_CALLED)
    targets.sort(key=lambda each: each.is_npc == attack.attacker.foe)
    line = Item(waiting.entry, viewer).line
    title = " · ".join([attack.attacker.name, attack_lines.weapon_of(attack), *line.details[:1]])
    heading = _("Who else is in the radius?") if attack.exchanges else _("Who takes the hit?")
    return Asked(waiting, heading, title, picks=True, area=area, targets=targets)
