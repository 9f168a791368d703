"""Setting fights up, for the tests that play them."""

from campaigns.journal.writing import write_as
from games.percentile.combat import armed
from games.percentile.combat.facts import Attacked
from games.percentile.skills.throws import throw
from rolls import secrecy
from rolls.models import WaitingAttack
from rules.dice import EnteredDice
from sheets.models import Character
from tests.table import operative

WRENCH = {"name": "Wrench", "uses": "Melee Weapons", "damage": "1D6"}
PISTOL = {"name": "Pistol", "uses": "Firearms", "damage": "1D8", "ammo": 7, "capacity": 7}


def add_foe(table, name="Cultist", dex=11, alias="Man in overalls", hidden=False, skills=None, **values):
    """On stage, with a wrench at 50 and a pistol at 40."""
    ratings = {"Melee Weapons": 50, "Firearms": 40, "Dodge": 40} | (skills or {})
    stats = dict.fromkeys(("STR", "CON", "INT", "POW", "CHA"), 10) | {"DEX": dex}
    foe = table.add(operative(name, ratings, npc=True, stats=stats, weapons=[WRENCH, PISTOL], **values))
    Character.objects.filter(id=foe.id).update(alias=alias, hidden=hidden, in_scene=True)
    return Character.objects.get(id=foe.id)


def attack(person, attacker, weapon, target, *dice, **options):
    """`weapon` is its name, "pin" or "disarm"."""
    chosen = weapon if weapon in ("pin", "disarm") else attacker.weapons.get(name=weapon).id
    return person.post("make-attack", attacker, weapon=chosen, target=target.id, dice=dice, **options)


def answer(person, character, choice="", *dice):
    """The attack that has waited longest."""
    waiting = WaitingAttack.objects.filter(character=character, for_gm=False).order_by("entry__seq").first()
    return person.post("answer-attack", character, waiting, choice=choice, dice=dice)


def older_attack(person, weapon_id):
    """A hit whose damage has yet to be rolled, as format 1 could leave one."""
    character = person.now()
    weapon = character.weapons.get(id=weapon_id)

    def act(draft):
        thrown = throw(draft, character, armed.with_weapon(character, weapon).chance)
        made = Attacked(throws=[thrown], harm=armed.harm_of(character, weapon))
        secrecy.record_roll(draft, made, [character], False)

    return write_as(person.seat, act, EnteredDice([20]))
