import json
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fieldsheet.convert import convert, read
from rules.errors import Refused
from sheets.files.reading import MOST_BYTES
from sheets.files.schema import CharactersFile
from tests.files.builders import STAT_LINE, actor, as_bytes, characters

BLOCK = f"Zoë Muñoz\n{STAT_LINE}\nSKILLS: Law 30%.\n"
ACTOR = json.dumps(actor(), ensure_ascii=False, indent=2)


@pytest.mark.parametrize("text", [BLOCK, ACTOR], ids=["stat block", "actor"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_other_encodings_and_line_ends_read_the_same(text, encoding):
    assert characters(text.replace("\n", "\r\n").encode(encoding)) == characters(text)


def test_a_guessed_encoding_is_named():
    assert "cp1252" in read(BLOCK.encode("cp1252")).remarks[0]


def test_json_in_capitals_under_a_title_and_in_a_fence():
    (character,) = characters(f"My agent\n```json\n{ACTOR.upper()}\n```")
    assert character == characters(ACTOR)[0].model_copy(update={"name": "ZOË MUÑOZ"})


REFUSALS = {
    "empty": b" \n",
    "No character was found": "Milk, eggs, bread",
    "neither a PDF nor readable text": b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8,
    r"item \(weapon\)": [{"name": "Axe", "type": "weapon", "data": {}}],
    "vehicle": actor(kind="vehicle"),
    "none of the six stats": {"name": "Elf", "type": "character", "system": {"abilities": {}}},
    "neither a Fieldsheet": {"version": 3},
    "cut short at line": ACTOR[:200],
    "two values for “name”": '{"name": "A", "name": "B"}',
    "10 MB": b" " * (MOST_BYTES + 1),
    "2,000 characters": [actor()] * 2001,
    "at most 2,000": BLOCK * 2001,
    "hold at most": {"format": 1, "characters": [{"name": "A"}] * 2001},
    "nested": "[" * 100_000,
    "50 levels": "[" * 60 + "]" * 60,
    "500 lines": actor([("gear", "Rope", {})] * 501),
    "100,000 letters": BLOCK + "word " * 30_000,
    "200,000 lines": "a line\n" * 200_001,
}


@pytest.mark.parametrize("reason", REFUSALS)
def test_refusals_give_the_reason(reason):
    with pytest.raises(Refused, match=reason):
        characters(REFUSALS[reason])


def reads_or_refuses(content):
    """Whatever is read must also survive being exported and read again."""
    found = []
    with suppress(Refused):
        found = characters(content)
    if found:
        assert characters(CharactersFile(characters=found).model_dump_json()) == found


WORDS = [STAT_LINE, "SKILLS:", "ATTACKS:", "ARMOR:", "BONDS:", "SPECIAL TRAINING:", "SAN LOSS:", "GEAR:"]
WORDS += ["Pilot", "Law", "40%", "1D6", "damage", "Lethality", "HP", "STR", "9999", "**", *"\n\n|(),.:/-#"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=40))
def test_no_text_breaks_the_stat_block_reader(words):
    reads_or_refuses(f"Porter\n{STAT_LINE}\n{' '.join(words)}")


KEYS = ["statistics", "health", "sanity", "skills", "typedSkills", "specialTraining", "physical", "biography"]
KEYS += ["value", "max", "group", "label", "name", "skill", "damage", "ammo", "description", "score", "hp"]
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(KEYS), junk, max_size=4), st.sampled_from(["weapon", "bond", "tome"]))
def test_no_json_breaks_the_json_readers(parts, item_type):
    reads_or_refuses(actor([(item_type, "Thing", parts)], **parts))
    reads_or_refuses({"format": 1, "characters": [{"name": "Ada"} | parts]})


def test_convert_prints_utf8_json_and_remarks_without_django(tmp_path):
    path = tmp_path / "block.txt"
    path.write_bytes(as_bytes(f"Иван\n{STAT_LINE}\nSKILLS: Driving 45%"))
    program = (
        "import pathlib, sys; sys.modules['django'] = None; sys.stdout.reconfigure(encoding='cp1252');"
        "from fieldsheet.convert import convert; sys.exit(convert(pathlib.Path(sys.argv[1])))"
    )
    done = subprocess.run([sys.executable, "-c", program, path], capture_output=True, check=True)
    assert json.loads(done.stdout)["characters"][0]["name"] == "Иван"
    assert b"Driving" in done.stderr


@pytest.mark.parametrize(("name", "reason"), [("missing", "cannot be opened"), ("list", "No character")])
def test_convert_refuses_with_a_reason_and_prints_nothing(tmp_path, capsys, name, reason):
    (tmp_path / "list").write_text("Milk, eggs, bread")
    assert convert(tmp_path / name) == 1
    printed = capsys.readouterr()
    assert (printed.out, reason in printed.err) == ("", True)
