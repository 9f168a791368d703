import csv
import io
from urllib.parse import unquote

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.percentile.files.schema import OperativeFile
from games.pool.files.schema import PoolCharacterFile
from rules.percentile.stats import STATS
from rules.pool.files import starter
from rules.text import name_key
from sheets.files import parts
from tests.files.test_own_format import names, numbers, texts
from tests.table import Table, operative, text_of
from tests.transfer.example import played_characters
from tests.transfer.moving import AWKWARD_NAME, import_campaign, import_characters, upload

flags = st.booleans()
skill_names = names | st.sampled_from(["Search", "law", "Science (Botany)", "Unnatural"])
uses = st.sampled_from(["", "DEX", "Firearms", "science (botany)"])


def rows(part, **fields):
    return st.lists(st.builds(part, name=names, notes=texts, **fields), max_size=2)


either_game = {"name": names, "profession": texts, "retired": flags, "notes": texts, "gm_notes": texts}
operatives = st.builds(
    OperativeFile,
    **either_game,
    npc=flags,
    in_scene=st.just(False),  # as an imported NPC arrives
    stats=st.dictionaries(st.sampled_from(list(STATS)), numbers),
    hp=st.none() | numbers,
    san=numbers,
    breaking_point=numbers,
    violence=st.integers(0, 3),
    description=texts,
    skills=st.lists(
        st.builds(
            parts.SkillFile, name=skill_names, rating=st.integers(0, 99), marked=flags, marked_in_secret=flags
        ),
        max_size=4,
        unique_by=lambda skill: name_key(skill.name),
    ),
    training=st.lists(st.builds(parts.TrainingFile, name=names, uses=uses), max_size=2),
    bonds=rows(parts.BondFile, score=numbers),
    weapons=rows(parts.WeaponFile, uses=uses, ammo=st.none() | numbers, damage=st.just("1D8")),
    armor=rows(parts.ArmorFile, rating=numbers, worn=flags),
    gear=rows(parts.GearFile),
    motivations=rows(parts.MotivationFile, crossed_out=flags),
    disorders=rows(parts.DisorderFile, cured=flags),
)
pool_characters = st.builds(
    PoolCharacterFile,
    **either_game,
    competences=st.lists(st.sampled_from([skill.name for skill in starter().skills]), unique=True),
    resources=st.tuples(
        *(
            st.builds(
                parts.ResourceFile, name=st.just(name), current=st.integers(0, 2), maximum=st.integers(2, 9)
            )
            for name in starter().maximums
        )
    ).map(list),
)
CHARACTERS = {"percentile": operatives, "pool": pool_characters}


@pytest.mark.parametrize("game", CHARACTERS)
@settings(derandomize=True, deadline=None, max_examples=15, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_an_export_comes_back_identical_alone_or_in_its_campaign(db, game, data):
    file = data.draw(CHARACTERS[game])
    with transaction.atomic():
        here, there = Table(game), Table(game)
        exported = here.gm.get("export-character", here.add(file))
        kept = file.model_dump(exclude={"skills", "training", "weapons", "competences"})
        assert exported.json()["characters"][0].items() >= kept.items()
        import_characters(there.gm, file=upload(exported.content))
        assert there.gm.get("export-characters").content == exported.content
        moved = import_campaign(there.gm, here.gm.get("export-campaign").content)
        assert moved.get("export-characters").content == exported.content
        transaction.set_rollback(True)


def journal(person):
    return list(csv.DictReader(io.StringIO(person.get("export-journal").content.decode("utf-8-sig"))))


def test_nothing_that_a_player_takes_away_changes_with_the_gms_secrets(table):
    gm, okafor = table.gm, table.okafor
    gm.post("change-setting", "hide_sanity", value="on")

    def taken_away():
        return [okafor.get(name).content for name in ("export-characters", "export-journal", "print-party")]

    before, on_paper = taken_away(), gm.get("print-party").content
    gm.post("roll-in-secret", key="search", name="Search", who=[okafor.character.id], modifier=-99, dice=[90])
    gm.post("change-resource", okafor.character, resource="SAN", how="set", value=43)
    gm.post("save-gm-note", okafor.character, text="A mole")
    table.add(operative("Guard", npc=True))
    assert (okafor.marked("Search"), okafor.has("SAN")) == (True, 43)
    assert "A mole" in gm.get("export-characters").content.decode()
    assert (taken_away(), gm.get("print-party").content) == (before, on_paper)
    [own] = okafor.get("export-characters").json()["characters"]
    assert (own["name"], own["san"], own["breaking_point"]) == ("Okafor", None, None)


def test_the_journal_reads_oldest_first_with_its_sessions(db):
    rolls = [row for row in journal(played_characters().okafor) if row["Figure"] in ("90", "91")]
    assert [(row["Session"], row["By"], row["Undone"]) for row in rolls] == [
        ("1", "Okafor", ""),
        ("2", "Okafor", "yes"),
    ]


@pytest.mark.parametrize("name", [AWKWARD_NAME, "=1+1", "@A1", '-2,"3"'])
def test_a_name_stays_text_in_a_spreadsheet(table, name):
    table.player(operative(name)).roll("search", 90)
    row = journal(table.gm)[-1]
    assert row["By"] == row["Character"] == (name if name == AWKWARD_NAME else f"'{name}")


def test_a_name_stays_text_in_a_file_name_and_on_paper(table):
    character = table.add(operative(AWKWARD_NAME))
    disposition = table.gm.get("export-character", character)["Content-Disposition"]
    assert unquote(disposition) == "attachment; filename*=utf-8''b Zoë b =1+1.json"
    assert AWKWARD_NAME in text_of(table.gm.get("print-character", character))


@pytest.mark.parametrize(
    ("rating", "bonus", "printed"), [(50, 20, 70), (90, 20, 99), (10, -20, 1), (0, 20, 0)]
)
def test_paper_gives_a_weapon_the_chance_that_the_sheet_does(table, rating, bonus, printed):
    rifle = {"name": "Rifle", "uses": "Firearms", "attack_bonus": bonus}
    character = table.add(operative("Imani", {"Firearms": rating}, weapons=[rifle]))
    assert f"Rifle {printed}%" in text_of(table.gm.get("print-character", character))
