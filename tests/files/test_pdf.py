import pytest

from fieldsheet.convert import read
from rules.errors import Refused
from tests.files.builders import only, pdf, ratings, rows

FORM = {
    "1 LAST NAME FIRST NAME MIDDLE INITIAL": "Wrona, Łucja",
    **{"STR": "13", "STRx5": "65", "CON": "12", "DEX": "9", "INT": "11", "POW": "10", "CHA": "8"},
    "CURRENTHit Points HP": "9",
    "CURRENTSanity Points SAN": "44",
    "MAXIMUMSanity Points SAN": "99",
    "CURRENTBreaking Point BP": "40",
    **{"BOND 1": "Sam", "BOND 1 SCORE": "8", "BOND 2": ""},
    **{"Heavy Machinery 10": "40%", "Law 0": "", "Art": "Dance", "Art 0": "30", "Pilot 0": "0"},
    "Foreign Languages and Other Skills 1": "French",
    "Foreign Languages and Other Skills 1 Score": "50",
    **{"Check Box1": "/Yes", "Check Box2": "/Yes", "Check Box4": "/Off", "Check Box7": "/Yes"},
    **{"WEAPONa": "Pistol", "SKILL a": "40%", "DAMAGEa": "1d10", "KILL DAMAGEa": "N/A"},
    "12 MOTIVATIONS AND MENTAL DISORDERSPSYCHOLOGICAL DATA": "Faith\rClaustrophobia",
    "15 ARMOR AND GEAR": "Vest (Armor 3), torch",
    "Margin": "Owes Sam money",
}


def test_a_filled_form():
    character, remarks = only(pdf(FORM))
    assert (character.name, character.sex, character.violence, character.helplessness) == (
        "Wrona, Łucja",
        "F",
        2,
        0,
    )
    assert (character.hp, character.max_hp, character.wp, character.san) == (9, 13, 10, 44)
    assert ratings(character).items() >= {
        ("Heavy Machinery", 40),
        ("Art (Dance)", 30),
        ("Foreign Language (French)", 50),
    }
    assert len(character.skills) == 39
    assert rows(character.bonds) == [{"name": "Sam", "score": 8}]
    assert rows(character.weapons) == [{"name": "Pistol", "chance": 40, "damage": "1D10"}]
    assert rows(character.motivations + character.gear) == [{"name": "Faith"}, {"name": "torch"}]
    assert rows(character.disorders) == [{"name": "Claustrophobia"}]
    assert character.notes == "Field Margin: Owes Sam money"
    assert "Owes Sam money" in remarks


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (pdf({}), "no form fields.*stat block"),
        (pdf({"Invoice": "12"}), "not the character sheet"),
        (pdf(FORM, password="swordfish"), "password"),
        (pdf(FORM)[:300], "damaged"),
    ],
    ids=["drawn", "another form", "locked", "cut short"],
)
def test_other_pdfs_are_refused(file, reason):
    with pytest.raises(Refused, match=reason):
        read(file)


def test_a_form_filled_in_loosely():
    loose = {"CHA": "12 (10)", "CON": "", "CONx5": "60", "Firearms 20": "+30"}
    character, remarks = only(pdf(FORM | loose | {"SKILL a": "Firearms 30", "AMMO a": "12/15"}))
    assert (character.stats["CHA"], character.stats["CON"]) == (12, 12)
    assert (character.weapons[0].uses, character.weapons[0].ammo, character.weapons[0].capacity) == (
        "Firearms",
        12,
        15,
    )
    assert all(words in remarks for words in ("12 (10)", "CON is blank", "“+30”"))


@pytest.mark.parametrize("algorithm", ["AES-128", "AES-256"])
def test_a_protected_form_that_needs_no_password_opens(algorithm):
    assert only(pdf(FORM, password="", algorithm=algorithm)) == only(pdf(FORM))
