import pytest

from campaigns.viewer import Viewer
from games.percentile.sanity.offers import Offers
from tests.home.cast import bond, hide_sanity, ines, stat
from tests.pool.cast import pool_table


def ids(*people):
    return [person.character.id for person in people]


def test_each_gets_their_own_roll_and_reads_only_that(table):
    okafor, reyes = table.okafor, table.reyes
    award = {"what": "resource:SAN", "value": "1d6", "how": "gain", "reason": "The thing is dead"}
    given = table.gm.post("award", who=ids(okafor, reyes), dice=[2, 6], **award)
    assert (okafor.has("SAN"), reyes.has("SAN")) == (52, 56)
    assert all(words in reyes.part("result") for words in ("1D6 awarded", "The thing is dead", "SAN 50 → 56"))
    assert "Okafor" not in reyes.part("history")
    table.gm.undo(given)
    assert (okafor.has("SAN"), reyes.has("SAN")) == (50, 50)

    hide_sanity(table)
    table.gm.post("award", who=ids(okafor), **award | {"reason": "Hush"})
    assert "Hush" not in okafor.part("journal")


def test_hp_wp_stats_and_skills(table):
    player = ines(table, first_aid_tried=True)
    for what in ("resource:HP", "resource:WP", "stat:CHA", "skill:search"):
        table.gm.post("award", who=ids(player), what=what, value="−1D4", dice=[3])
    assert (player.has("HP"), player.has("WP"), player.rating("Search").value) == (9, 10, 37)
    assert (stat(player, "CHA"), bond(player).score) == (9, 2)
    assert not player.now().operative.first_aid_tried


def test_a_bond_of_each_ones_own(table):
    player, okafor = ines(table), table.okafor
    own = {f"own-{player.character.id}": bond(player, "Crew").id}
    award = {"who": ids(player, okafor, table.reyes), "what": "bond:", "value": "+3", "reason": "A letter"}
    assert "which of Okafor’s Bonds" in table.gm.refused("award", **award, **own)
    own[f"own-{okafor.character.id}"] = bond(okafor, "Choir").id
    table.gm.post("award", **award, **own)
    assert (bond(player, "Crew").score, bond(okafor, "Choir").score) == (12, 7)
    assert "A letter" in okafor.part("bonds")
    assert "Okafor’s Bond Sister 10 Choir 7" in table.gm.part("award")


@pytest.mark.parametrize(("value", "cause"), [("1D6", "Choose a button"), ("+many", "Write dice like")])
def test_an_unclear_amount_is_refused(table, value, cause):
    assert cause in table.gm.refused("award", who=ids(table.okafor), what="resource:HP", value=value)


def test_the_pool_games_resources(db):
    table = pool_table()
    character = table.campaign.characters.first()
    resource = character.resources.filter(current__gte=2).first()
    table.gm.post("award", who=[character.id], what=f"resource:{resource.name}", value="-1D6", dice=[2])
    assert character.resources.get(id=resource.id).current == resource.current - 2


def test_san_that_is_taken_waits_for_its_source_but_more_unnatural_does_not(table):
    def waiting():
        return Offers(Viewer(table.now(), table.gm.seat)).card_losses(table.okafor.character.id)

    table.gm.post("award", who=ids(table.okafor), what="skill:unnatural", value="+45")
    assert waiting() == []
    table.gm.post("award", who=ids(table.okafor), what="resource:SAN", value="-1D6", dice=[5])
    assert [loss.amount for loss in waiting()] == [5]
