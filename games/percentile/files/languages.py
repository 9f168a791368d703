"""A stat block's words in English, French, German and Spanish, as alternatives for a pattern.

The names of the skills are in rules/percentile/data/skill_translations.json.
"""

import re

SKILLS = "skills?|languages|comp[ée]tences?|fertigkeiten|f[äa]higkeiten|habilidades"
ATTACKS = "attacks?|weapons?|attaques?|armes?|angriffe?|waffen|ataques?|armas"
ARMOR = "armou?r|armure|protection|panzerung|r[üu]stung|armadura|blindaje"
EQUIPMENT = "equipment|gear|[ée]quipement|mat[ée]riel|ausr[üu]stung|equipo|equipamiento"
MOTIVATIONS = "motivations?|motivationen|motivaci[oó]n(?:es)?"
DISORDERS = "(?:mental )?disorders?|troubles?(?: mentaux)?|(?:psychische )?st[öo]rungen|trastornos?"
ADAPTATIONS = "adaptations?|anpassungen|adaptaciones"
BONDS = "bonds?|attaches?|liens|bindungen|v[íi]nculos?"
TRAINING = "special training|entra[îi]nement sp[ée]cial|spezialtraining|entrenamiento especial"
POWERS = "powers|special abilities|pouvoirs|kr[äa]fte|poderes"
SAN_LOSS = (
    "san(?:ity)? loss|perte de (?:san|sant[ée] mentale)|(?:sta-?|stabilit[äa]ts)verlust"
    "|p[ée]rdida de cor(?:dura)?"
)
PROFESSION = "profession|occupation|beruf|profesi[oó]n|ocupaci[oó]n"
NOTES = "notes?|notizen|notas?"
GM_NOTES = (
    "(?:gm|handler)(?:['’]?s)?(?: notes?| only)?|secrets?|notes? du mj|geheimnis(?:se)?|sl-notizen"
    "|secretos?|notas? del dj"
)
# Headings of plain prose, which name no power of a creature.
PROSE = (
    "descri[a-zó]+|beschreibung|appearance|apparence|aussehen|apariencia|background|histor[yi]a?|histoire"
    "|hintergrund|tactics|tactiques?|taktik|t[áa]cticas?|source|quelle|fuente"
)
AND = "(?: (?:and|&|et|und|y) |/)"

DAMAGE = "damage|dmg|d[ée]g[âa]ts|dommages|schaden|da[ñn]o"
LETHALITY = "lethality(?: rating)?|l[ée]talit[ée]|t[öo]dlichkeit|letalit[äa]t|letalidad"
PIERCING = "armou?r[ -]piercing|AP|perforante?|perce-armure|p[ée]n[ée]tration|penetraci[oó]n|panzerbrechend"
KILL_RADIUS = "kill radius|rayon mortel|todesradius|radio letal"
RANGE = "(?:base )?range|port[ée]e|reichweite|alcance"
AMMO = "ammo(?: capacity)?|munitions?|munici[oó]n"
DETAILS = "|".join((DAMAGE, LETHALITY, PIERCING, KILL_RADIUS, RANGE, AMMO))

HUGE = "huge|[ée]norme|gigantesque|riesig"
UNHARMABLE = (
    "unharmable|invuln[ée]rable|transcendent|unverwundbar|(?:cannot|can['’]t) be (?:harmed|hurt)(?: at all)?"
    "|immune to all (?:physical )?(?:damage|attacks|harm)"
)

_STAT_LABELS = {
    "STR": "FOR|Force|ST|STÄ|St[äa]rke|FUE|Fuerza",
    "CON": "KO|KON|Konstitution|Constituci[oó]n",
    "DEX": "Dext[ée]rit[ée]|GE|GES|Geschicklichkeit|DES|Destreza",
    "INT": "IN|Intelligenz|Inteligencia",
    "POW": "POU|Pouvoir|EN|ENT|MA|Entschlossenheit|POD|Poder",
    "CHA": "Charisme|CH|CAR|Carisma",
    "WP": "PVO|PVOL|VOL|Points de volont[ée]|Volont[ée]|WK|Willenskraft(?:punkte)?|(?:Puntos de )?Voluntad",
    "HP": "PV|PDV|Points de vie|TP|Trefferpunkte|PG|Puntos de (?:vida|golpe)",
    "SAN": "Sant[ée] mentale|STA|Stabilit[äa]t|COR|Cordura",
    "BP": "PR|Point de rupture|BE|BG|Belastungsgrenze|Bruchpunkt|Punto de ruptura",
}
_LABEL = re.compile(
    rf"\b(?:{'|'.join(f'(?P<{stat}>{labels})' for stat, labels in _STAT_LABELS.items())})\b", re.I
)
_NOT_WORDS = re.compile(r"(?i)\b(?:STR|CON|DEX|INT|POW|CHA|HP|WP|SAN|BP|n/a)\b|\([^()]{0,80}\)|[\W\d]")
_RATED_LABEL = re.compile(r"\b(?:STR|CON|DEX|INT|POW|CHA|HP|WP|SAN|BP)\b ?[.:=]? ?\d")
_FEWEST_IN_A_RUN = 3
_PG = re.compile(r"\b(?:PG|(?i:Puntos de golpe))(?:[ *:=|]{1,5}(?:\d|PV\b)|[ *|]{0,5}$)", re.M)


def has_foreign_stats(text: str) -> bool:
    """Several labels are English words too, so it takes a few that are written as labels are."""
    stats = {label.lastgroup for label in _LABEL.finditer(text) if _looks_like_label(label)}
    return len(stats) >= 2


def _looks_like_label(label: re.Match[str]) -> bool:
    return label[0].isupper() or bool(re.match(r"[ *:.]{1,5}\d", label.string[label.end() : label.end() + 6]))


def pv_is_willpower(text: str) -> bool:
    """Spanish calls HP either PV or PG. Where it is PG, PV stands for "puntos de voluntad"."""
    return bool(_PG.search(text))


def with_english_stats(line: str, pv_is_wp: bool = False) -> str:
    """Turns "FOR 12 POU 10" into "STR 12 POW 10". Running text is left as it is."""

    def in_english(label: re.Match[str]) -> str:
        return "WP" if pv_is_wp and label[0].upper() == "PV" else str(label.lastgroup)

    english = _LABEL.sub(in_english, line)
    if not _NOT_WORDS.sub("", english):
        return english.replace(" :", ":")
    if not _is_run(english):
        return line
    return _LABEL.sub(lambda label: in_english(label) if label[0].isupper() else label[0], line)


def _is_run(line: str) -> bool:
    return len(_RATED_LABEL.findall(line)) >= _FEWEST_IN_A_RUN
