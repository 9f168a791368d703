"""Tomes and rituals: writing, handing over, studying, casting, and keeping their numbers secret."""

import pytest

from tests.home.cast import give, hide_sanity, ines, journal_file, stat, written
from tests.play.test_secrets import all_received
from tests.table import Table, text_of
from tests.transfer.moving import import_campaign, import_characters, upload


def learned(table, player, **terms):
    held = give(table, written(table, "ritual", **terms), player, "The knocking")
    table.gm.post("study-lore", player.character, held)
    return held


def test_finishing_a_tome_applies_all_of_it_once_for_each_operative(table):
    gm, player = table.gm, ines(table)
    ritual = written(table, "ritual")
    skills = "occult +5, Foreign Language (Latin) 10"
    tome = written(table, "tome", san_loss="1d6", unnatural=45, skills=skills, rituals=[ritual.id])
    held = give(table, tome, player)
    finished = gm.post("study-lore", player.character, held, dice=[2])
    assert (player.has("SAN"), player.character.resources.get(name="SAN").maximum) == (54, 54)
    taught = ("Unnatural", "Occult", "Foreign Language (Latin)")
    assert [player.rating(name).value for name in taught] == [45, 15, 10]
    assert "A damp book, ritual 1 A ritual, not yet learned" in player.part("lore")
    assert "True" not in player.part("lore") + player.part("journal") + journal_file(player).text
    assert "damp" not in table.reyes.part("journal")

    gm.undo(finished)
    assert (player.has("SAN"), player.rating("Occult").value, player.character.lore.count()) == (58, 10, 1)
    gm.post("study-lore", player.character, held, dice=[2])
    gm.post("take-lore-back", player.character, held)
    assert "A tome" not in player.part("lore")
    assert "already studied" in gm.refused("study-lore", player.character, give(table, tome, player))
    gm.post("study-lore", table.reyes.character, give(table, tome, table.reyes), dice=[1])
    assert table.reyes.rating("Unnatural").value == 45


@pytest.mark.parametrize(("dice", "lost"), [([30], 1), ([90, 5], 5), ([99], 6)])
def test_a_loss_written_as_success_and_failure_takes_a_san_test(table, dice, lost):
    player = ines(table)
    held = give(table, written(table, "tome", san_loss="1/1D6"), player)
    table.gm.post("study-lore", player.character, held, dice=dice)
    assert (player.has("SAN"), player.now().operative.insane) == (58 - lost, lost >= 5)


def test_only_a_learned_ritual_can_be_used(table):
    player = ines(table)
    held = give(table, written(table, "ritual", san_loss="2", unnatural=1), player)
    assert "has not learned" in player.refused("use-ritual", player.character, held)
    assert "Cast" not in player.part("lore")
    table.gm.post("study-lore", player.character, held)
    assert (player.has("SAN"), player.rating("Unnatural").value) == (56, 1)
    assert "Cast 43" in player.part("lore")


@pytest.mark.parametrize(("die", "outcome"), [(41, "Success"), (42, "Failure")])
def test_a_ritual_rolls_against_99_less_san_as_it_was_before_the_costs(table, die, outcome):
    player = ines(table, exhausted=True)
    held = learned(table, player, use_wp="6", use_san="3", use_hp="2", use_pow="1", use_words="A tooth")
    used = player.do("use-ritual", held, dice=[die])
    assert all(words in text_of(used) for words in (outcome, "The knocking 41%", "A tooth"))
    assert [*map(player.has, ("WP", "SAN", "HP")), stat(player, "POW")] == [7, 55, 10, 12]
    told = table.reyes.part("journal")
    assert "The knocking" in told
    assert "WP" not in told
    assert "tooth" not in told
    assert "Only the Administrator" in player.refused("undo", used["Fieldsheet-Entry"])
    table.gm.undo(used)
    assert [*map(player.has, ("WP", "SAN", "HP")), stat(player, "POW")] == [13, 58, 12, 13]


def test_the_target_is_at_least_1_and_is_hidden_with_san(table):
    player = ines(table, san=99)
    held = learned(table, player)
    assert "Critical success" in text_of(player.do("use-ritual", held, dice=[1]))
    hide_sanity(table)
    assert player.part("lore").endswith("Cast")
    assert "%" not in text_of(player.do("use-ritual", held, dice=[50]))


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("san_loss", "lots", "Write dice like"),
        ("use_wp", "1/1D6", "Write dice like"),
        ("skills", "Juggling 5", "not one of the campaign’s skills"),
        ("skills", "Occult", "from 1 to 99"),
        ("unnatural", "100", "99"),
    ],
)
def test_what_cannot_be_applied_is_refused(table, field, value, cause):
    assert cause in table.gm.refused("write-lore", kind="tome", name="Ledger", **{field: value})


def test_changing_and_deleting(table):
    gm = table.gm
    gm.post("add-example-lore")
    tome = table.campaign.lore.get(kind="tome")
    assert "Navigate +5, Occult +4" in gm.get("panel-part", "lore-form", lore=tome.id).content.decode()
    gm.post("change-lore", tome, name="Ledger", skills="Navigate +5, Occult +4")
    assert "Ledger Tome · Navigate +5, Occult +4 Edit" in gm.part("library")
    held = give(table, tome, table.okafor)
    assert "Okafor still has it" in gm.refused("delete-lore", tome)
    gm.post("take-lore-back", table.okafor.character, held)
    deleted = gm.post("delete-lore", tome)
    assert "Ledger" not in gm.part("library")
    gm.undo(deleted)
    assert "Ledger" in gm.part("library")


def test_nothing_a_player_receives_depends_on_what_the_gm_wrote(db):
    def evening(table, word, number):
        okafor = table.okafor
        texts = dict.fromkeys(("notes", "language", "study_time", "use_words"), word)
        costs = dict.fromkeys(("use_wp", "use_san", "use_hp", "use_pow"), number)
        ritual = written(table, "ritual", name=f"{word} rite", **texts, **costs)
        numbers = {"san_loss": f"{number}D6", "unnatural": number, "skills": f"Occult {number}"}
        tome = written(table, "tome", name=word, rituals=[ritual.id], **numbers, **texts)
        give(table, tome, okafor)
        table.gm.post("study-lore", okafor.character, give(table, ritual, okafor, "A chant"))
        table.gm.post("open-home")
        own = {"character": okafor.character.id}
        return [
            okafor.get("sheet-part", okafor.character, "pursuit", pursuit="tome"),
            *(okafor.get(name, **own) for name in ("export-characters", "print-party", "recap")),
            journal_file(okafor),
            okafor.get("export-foreign", "foundry", **own),
        ]

    assert all_received(evening, "Ledger", 2) == all_received(evening, "Nine Doors", 7)


def test_they_travel_in_a_campaign_file(table):
    table.gm.post("add-example-lore")
    give(table, table.campaign.lore.get(kind="tome"), table.okafor)
    moved = import_campaign(table.stranger, table.gm.get("export-campaign").json())
    assert moved.part("library") == table.gm.part("library")


@pytest.fixture
def reader(table):
    """Okafor has finished the example tome, and so holds its ritual too."""
    table.gm.post("add-example-lore")
    held = give(table, table.campaign.lore.get(kind="tome"), table.okafor)
    table.gm.post("study-lore", table.okafor.character, held, dice=[1])
    return table.okafor


@pytest.mark.parametrize("route", [["export-characters"], ["export-foreign", "foundry"]])
def test_they_survive_the_gms_export_of_a_character(table, reader, route):
    file = table.gm.get(*route, character=reader.character.id).json()
    other = Table("percentile")
    import_characters(other.gm, file=upload(file))
    assert other.gm.part("library") == table.gm.part("library")
    import_characters(table.gm, file=upload(file))
    assert table.campaign.lore.count() == 2


def test_a_players_export_has_the_names_and_no_numbers(table, reader):
    file = reader.get("export-characters").json()
    assert [(each["name"], each["known"], each["secrets"]) for each in file["characters"][0]["lore"]] == [
        ("A damp book", True, None),
        ("A damp book, ritual 1", False, None),
    ]
    other = Table("percentile")
    import_characters(other.gm, file=upload(file))
    assert "A damp book Tome Edit" in other.gm.part("library")
    other.gm.post("undo", other.campaign.entries.get(kind="characters"))
    assert not other.campaign.lore.exists()


def test_a_players_export_finds_its_numbers_again_in_its_own_campaign(table, reader):
    import_characters(table.gm, file=upload(reader.get("export-characters").json()))
    assert [lore.holders.count() for lore in table.campaign.lore.all()] == [2, 2]


def test_handing_over_again_offers_the_name_given_out(table, reader):
    form = table.gm.get("panel-part", "lore-handing", lore=table.campaign.lore.get(kind="tome").id)
    assert 'value="A damp book"' in form.text


def test_foundrys_own_fields_carry_the_numbers(table, reader):
    actor = table.gm.get("export-foreign", "foundry", character=reader.character.id).json()
    del actor["flags"]
    other = Table("percentile")
    import_characters(other.gm, file=upload(actor))
    assert "SAN loss 1D6 · Unnatural +3 · Occult +4" in other.gm.part("library")
    assert "Each use: 6 WP · 1/1D4 SAN · For a day, all" in other.gm.part("library")


def test_even_the_gms_paper_has_only_the_names_given_out(table, reader):
    paper = text_of(table.gm.get("print-character", reader.character))
    assert "A damp book" in paper
    assert "Tide Tables" not in paper
