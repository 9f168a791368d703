import pytest

from rules.percentile.matching import Found, match, search_words
from rules.percentile.skills import SKILLS

KNOWN = {key: skill.name for key, skill in SKILLS.items()} | {
    "alertness": "Notice",
    "science (biology)": "Science (Biology)",
    "area 51": "Area 51",
}


@pytest.mark.parametrize(
    ("typed", "found", "key", "name", "number"),
    [
        ("driving", Found.SKILL, "drive", "Drive", None),
        ("archaeology", Found.SKILL, "archeology", "Archeology", None),
        ("Unarmed 60", Found.SKILL, "unarmed combat", "Unarmed Combat", 60),
        ("Firearm: 60%", Found.SKILL, "firearms", "Firearms", 60),
        ("Forensics 35", Found.SKILL, "forensics", "Forensics", 35),
        ("common knowledge", Found.STAT, "INT", "INT", None),
        ("strength 14", Found.STAT, "STR", "STR", 14),
        ("DEX × 5", Found.STAT, "DEX", "DEX", None),
        ("science physics 40", Found.SKILL, "science (physics)", "Science (Physics)", 40),
        ("Piloting: Drone", Found.SKILL, "pilot (drone)", "Pilot (Drone)", None),
        ("russian", Found.SKILL, "foreign language (russian)", "Foreign Language (Russian)", None),
        ("biology", Found.SKILL, "science (biology)", "Science (Biology)", None),
        ("pilot", Found.FAMILY, "pilot", "Pilot", None),
        ("notice 50", Found.SKILL, "alertness", "Notice", 50),
        ("Alertness", Found.SKILL, "alertness", "Notice", None),
        ("area 51", Found.SKILL, "area 51", "Area 51", None),
        ("Area 51 30", Found.SKILL, "area 51", "Area 51", 30),
        ("Juggling 20", Found.NOTHING, "juggling", "Juggling", 20),
        ("", Found.NOTHING, "", "", None),
    ],
)
def test_typed_text_finds_its_skill(typed, found, key, name, number):
    matched = match(typed, KNOWN)
    assert (matched.found, matched.key, matched.name, matched.number) == (found, key, name, number)


def test_every_word_offered_to_a_search_box_leads_back_to_its_skill():
    for key in SKILLS:
        assert {match(word).key for word in search_words(key).split()} <= {key}
    assert "common knowledge" in search_words("INT")
