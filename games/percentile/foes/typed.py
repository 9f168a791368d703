"""NPCs typed into one box. What a person's text leaves out is average; a creature has only what it says."""

import re
from functools import partial

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.percentile.files.draft import OperativeDraft
from games.percentile.files.languages import SAN_LOSS
from games.percentile.files.schema import OperativeFile
from games.percentile.files.statblock.foes import read_foes
from games.percentile.files.statblock.reader import make_creature, traits_in
from games.percentile.operatives.lists import UNARMED, listed_weapon, weapon_called
from rules.errors import Refused
from rules.percentile.equipment import WEAPONS
from rules.percentile.names import ABBREVIATIONS, WEAPON_NAMES
from rules.percentile.stats import AVERAGE, STATS, most_wp
from rules.text import name_key, untranslated
from sheets.files.parts import WeaponFile
from sheets.files.result import ReadCharacter

USUAL_HP = 10
_BEASTLY = re.compile(
    r"(?i)\b(?:claws?|bites?|talons?|fangs?|tentac\w+|sting|jaws|griffes?|morsure|klauen?|biss|garras?)\b"
)
_LABEL = re.compile(r"(?:^|(?<=[,;] )|(?<=\d ))[^\W\d]{2,4}(?= ?:? ?\d+\b(?!/))")
_SAN_LOSS = re.compile(rf"(?i)\s*(?:{SAN_LOSS}) ?:? ?[\dD+/]+\s*$")
_NAME_BEFORE_NUMBERS = re.compile(r"\A([^\d,:\n]+), (?=[^\W\d].*\d.*\Z)")  # "Guard, Firearms 40"


class Nature(TextChoices):
    GUESS = "", gettext_lazy("Going by the text")
    PERSON = "person", gettext_lazy("A person")
    CREATURE = "creature", gettext_lazy("A creature")


def read_typed(text: str, alias: str = "", hidden: bool = False, nature: str = "") -> list[ReadCharacter]:
    if not text.strip():
        raise Refused(_("Type a name at least."), "text")
    text = _NAME_BEFORE_NUMBERS.sub("\\1\n", text.strip())
    try:
        foes = _read(text, alias or _("Unnamed foe"), nature)
    except Refused as refusal:
        raise Refused(str(refusal), "text") from None
    for foe in foes:
        file = foe.character
        assert isinstance(file, OperativeFile)
        file.alias, file.hidden, file.in_scene = alias, hidden, False
        if not file.creature and not any(name_key(each.name) == UNARMED for each in file.weapons):
            file.weapons.append(_listed(UNARMED))
    return foes


def _read(text: str, unnamed: str, nature: str) -> list[ReadCharacter]:
    """A lone foe's lines may come in any order, and one may only name a weapon of the list."""
    read = partial(read_foes, name=unnamed, complete=partial(_complete, nature=nature))
    first, *lines = text.splitlines()
    lines = list(map(_with_english_labels, lines))
    armed = [line for line in lines if weapon_called(line)]
    # As a heading, the SAN loss would take in the lines beneath it.
    rest = sorted((line for line in lines if line not in armed), key=lambda line: bool(_SAN_LOSS.match(line)))
    foes = read("\n".join([first, *rest])).characters
    if len(foes) > 1:
        return read(text).characters
    file = foes[0].character
    assert isinstance(file, OperativeFile)
    file.weapons += [
        _listed(key) for key in dict.fromkeys(name_key(untranslated(line, WEAPON_NAMES)) for line in armed)
    ]
    return foes


def _with_english_labels(line: str) -> str:
    """A lone "PV 20" is too little for the stat block reader to tell the language by."""
    return _LABEL.sub(lambda label: untranslated(label[0], ABBREVIATIONS), line)


def _listed(key: str) -> WeaponFile:
    weapon = WEAPONS[key]
    return WeaponFile.model_validate(listed_weapon(weapon) | {"uses": weapon.skill})


def _complete(draft: OperativeDraft, text: str, nature: str) -> None:
    if nature == Nature.CREATURE or (nature == Nature.GUESS and _seems_inhuman(draft, text)):
        make_creature(draft, text)
    elif missing := [stat for stat in STATS if stat not in draft.stats]:
        for stat in missing:
            draft.stat(stat, AVERAGE)
        said = _("This was read as a person: skills that are not given are at their base, and stats at 10.")
        draft.remark(said)
        draft.fields.setdefault("wp", most_wp(draft.stats["POW"]))
    if draft.fields.get("hp") is None and ("hp" in draft.fields or not {"STR", "CON"} <= draft.stats.keys()):
        draft.set(hp=USUAL_HP, max_hp=USUAL_HP)
        draft.remark(_("No HP is given, so it has %(hp)s. Add a line such as “HP 20”."), hp=USUAL_HP)


def _seems_inhuman(draft: OperativeDraft, text: str) -> bool:
    if draft.fields["san"] is not None:
        return False
    lacks_one_stat = len(draft.stats) == len(STATS) - 1  # as books print a thing with no CHA
    signs = ("san_loss" in draft.fields, lacks_one_stat, _BEASTLY.search(text), *traits_in(text).values())
    return any(signs)
