from rolls.models import WaitingAttack
from tests.play.fighting import add_foe, attack
from tests.routes.sheets import pistol
from tests.routes.table import GM, OWNER, Route, character


def started(table):
    table.foe = add_foe(table)
    table.gm.post("start-turns")
    return []


def fighter(table):
    return [*started(table), *character(table)]


def waiting(table):
    started(table)
    table.owner.do("wait")
    return character(table)


def attacked(table):
    started(table)
    attack(table.gm, table.foe, "Wrench", table.owner.character, 90)
    return [*character(table), WaitingAttack.objects.get().id]


def untargeted(table):
    table.owner.do("attack", pistol(table), dice=[20, 4])
    return [*character(table), WaitingAttack.objects.get().id]


def disarmed(table):
    weapon = pistol(table)
    table.owner.character.weapons.update(dropped=True)
    return [*character(table), weapon]


def in_state(state):
    def arguments(table):
        table.gm.post("set-state", table.owner.character, state, value="on")
        return character(table)

    return arguments


ROUTES = {
    "start-turns": Route(GM),
    "end-turns": Route(GM, arguments=started),
    "next-turn": Route(GM, arguments=started),
    "turn-back": Route(GM, arguments=started),
    "give-turn": Route(GM, arguments=fighter),
    "shift-turn": Route(GM, arguments=fighter),
    "wait": Route(OWNER, arguments=fighter),
    "step-in": Route(OWNER, arguments=waiting),
    "disguise": Route(GM, arguments=lambda table: [add_foe(table).id, "alias"], data={"value": "Tall man"}),
    "make-attack": Route(OWNER, arguments=character, data=lambda table: {"weapon": pistol(table)}),
    "answer-attack": Route(OWNER, arguments=attacked, data={"choice": "none"}),
    "pick-target": Route(GM, arguments=untargeted),
    "aim": Route(OWNER, arguments=fighter),
    "pick-up": Route(OWNER, arguments=disarmed),
    "escape": Route(OWNER, arguments=in_state("pinned")),
    "shake-off-stun": Route(OWNER, arguments=in_state("stunned")),
    "set-state": Route(GM, arguments=lambda table: [*character(table), "cover"], data={"value": 3}),
}
