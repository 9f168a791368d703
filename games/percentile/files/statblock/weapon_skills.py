"""The skill that a weapon probably rolls, going by its name."""

import re

# The first that fits counts: a grenade launcher is no grenade, and a rifle butt no rifle.
_SIGNS = {
    "Heavy Weapons": r"launcher|rocket|\brpg|(?<!sub)(?<!sub-)machine ?gun|flame ?thrower|mitrailleuse|lance-"
    r"|werfer|maschinengewehr|ametralladora|lanza[cgl]",
    "Athletics": r"gr[ea]na[dt]|thrown|molotov",
    "Demolitions": r"explosi|\bbomb|dynamit|\bied\b",
    "Melee Weapons": r"\bbutt\b|bayonet|whip",
    "Firearms": r"pistol|rev[oó]lver|rifle|gun\b|carbine|\bsmg|\d ?mm\b|gauge|calib|glock|beretta|colt\b"
    r"|\bak\b|\buzi|magnum|(?<!\d)\.\d\d|fusil|carabin|gewehr|flinte|karabiner|escopeta",
    "Unarmed Combat": r"unarmed|fist|punch|kick|knuckle|garrot|grapple|bite|claw|talon|fang|tentac|poing"
    r"|mains nues|morsure|griffe|faust|waffenlos|biss|klaue|kralle|puño|sin armas|mordisco|garra",
}


def likely_skill(weapon: str) -> str:
    fitting = (skill for skill, signs in _SIGNS.items() if re.search(signs, weapon, re.IGNORECASE))
    return next(fitting, "Melee Weapons")
