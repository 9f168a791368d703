import pytest

from games.percentile.files.statblock.foes import read_foes
from rules.percentile.matching import find_skill
from rules.percentile.skills import SKILLS, load_list
from tests.files.builders import STAT_LINE, only, ratings, rows

BLOCKS = {
    "French": "FOR 13 CON 12 DEX 9 INT 11 POU 10 CHA 8\nPV 13 PVO 10 SAN 44 POINT DE RUPTURE 40\n"
    "COMPÉTENCES\xa0: Vigilance 50\u202f%, Armes a feu 40 %, Langue étrangère (Igbo) 30 %.\n"
    "ATTAQUES : Colt 40 %, dégâts : 1D10, perforant 3.\nARMURE : Kevlar (armure 3).",
    "German": "ST 13, KO 12, GE 9, IN 11, EN 10, CH 8\nTP 13 WP 10 STA 44 Belastungsgrenze 40\n"
    "Fertigkeiten: Wachsamkeit 50 %, Schusswaffen 40 %, Fremdsprache (Igbo) 30 %.\n"
    "Angriffe: Colt 40 %, Schaden 1W10, panzerbrechend 3.\nPanzerung: Kevlar (Panzerung 3).",
    "Spanish": "|FUE|CON|DES|INT|POD|CAR|\n|-|-|-|-|-|-|\n|13|12|9|11|10|8|\n"
    "PG 13 PV 10 COR 44 Punto de ruptura 40\n"
    "HABILIDADES: Alerta 50%, Armas de fuego 40%, Idioma (Igbo) 30%.\n"
    "ATAQUES: Colt 40%, daño 1D10, perforante 3.\nARMADURA: Kevlar (armadura 3).",
}


@pytest.mark.parametrize("language", BLOCKS)
def test_a_block_reads_as_its_english_twin(language):
    english, _ = only(
        f"Porter\n{STAT_LINE}\nSKILLS: Alertness 50%, Firearms 40%, Foreign Language (Igbo) 30%.\n"
        "ATTACKS: Colt 40%, damage 1D10, Armor Piercing 3.\nARMOR: Kevlar (Armor 3)."
    )
    assert (ratings(english)["Alertness"], rows(english.armor)) == (50, [{"name": "Kevlar", "rating": 3}])
    assert only(f"Porter\n{BLOCKS[language]}")[0] == english


def test_every_translated_name_finds_its_own_skill():
    translations = load_list("skill_translations")
    assert set(translations) == {skill.name for skill in SKILLS.values()}
    for english, languages in translations.items():
        assert set(languages) == {"fr", "de", "es"}
        assert {find_skill(name)[0].name for names in languages.values() for name in names} == {english}


def test_english_words_are_not_taken_for_foreign_stats():
    text = "He waits for 12 hours in 3 cars, and may be 40."
    assert only(f"Porter\n{STAT_LINE}\nNOTES: {text}")[0].notes == text


def test_a_stat_of_an_unknown_language_is_never_the_name():
    assert only("Portiere\nSIL 12 CON 11 DEX 10 INT 9")[0].name == "Portiere"


@pytest.mark.parametrize("heading", ["SAN loss", "Perte de SAN", "STA-Verlust", "Pérdida de COR"])
def test_a_san_loss_needs_no_colon(heading):
    [read] = read_foes(f"Ghoul\nHP 20\n{heading} 1/1D6").characters
    assert read.character.san_loss == "1/1D6"


@pytest.mark.parametrize(
    ("points", "hp", "wp"),
    [
        ("PV 9", 9, 10),
        ("PV 9 PVOL 7", 9, 7),
        ("PG: 9 PV: 7", 9, 7),
        ("PV 7\nPG 9", 9, 7),
        ("Puntos de golpe 9\nPV 7", 9, 7),
        ("|PG|PV|COR|\n|-|-|-|\n|9|7|44|", 9, 7),
    ],
)
def test_in_spanish_pv_is_hp_unless_the_text_has_pg_for_that(points, hp, wp):
    porter, _ = only(f"Porter\nFUE 13 CON 12 DES 9 INT 11 POD 10 CAR 8\n{points}")
    assert (porter.hp, porter.wp) == (hp, wp)
