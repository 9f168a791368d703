"""Tables of the demo's characters, made through the product's own services."""

from functools import cache, partial
from itertools import cycle, islice

from django.conf import settings
from django.test import Client
from django.utils.crypto import get_random_string

from bench.cast import Order, Person, Table
from bench.seeding import case_file, universe
from bench.seeding.history import play
from campaigns import accounts, seats
from campaigns.journal.writing import write_as
from campaigns.models import Campaign, Seat, User
from screens.demo import demo_characters
from sheets.building import add_characters
from sheets.files.schema import CharacterFile


@cache
def _characters(game: str, count: int, npc: bool) -> list[CharacterFile]:
    models = cycle(file for file in demo_characters(f"games.{game}") if file.npc == npc)
    return [
        file.model_copy(update={"name": f"{file.name} {number}"})
        for number, file in enumerate(islice(models, count), 1)
    ]


def _signed_in(user: User, seat: Seat) -> Person:
    client = Client()
    client.force_login(user)
    token = get_random_string(32)
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    return Person(
        campaign_id=seat.campaign_id,
        character_id=seat.characters.values_list("id", flat=True).first() or "",
        cookies=cookies | {settings.CSRF_COOKIE_NAME: token},
        csrf_token=token,
    )


def _player(campaign: Campaign, file: CharacterFile) -> Person:
    user = accounts.new_user(file.name)
    seat = seats.join(campaign.invitation, user, file.name)
    write_as(seat, partial(add_characters, files=[file], seat=seat))
    return _signed_in(user, seat)


def _fight_ids(campaign: Campaign, player: Person) -> dict[str, str]:
    character = campaign.characters.get(id=player.character_id)
    return {
        "weapon": character.weapons.earliest("position").id,
        "bond": character.bonds.earliest("position").id,
        "foe": campaign.characters.filter(is_npc=True).earliest("name").id,
    }


def lay(order: Order) -> Table:
    user = accounts.new_user("GM", may_run_games=True, is_superuser=True)
    gm = seats.start_campaign(user, "Cold Storage", order.game)
    campaign = gm.campaign
    if order.largest_universe:
        campaign.universe = universe.largest()
        campaign.save(update_fields=["universe"])
    players = [_player(campaign, file) for file in _characters(order.game, order.players, npc=False)]
    if order.largest_universe:
        universe.give_every_resource(campaign)
    if order.npcs:
        write_as(gm, partial(add_characters, files=_characters(order.game, order.npcs, npc=True)))
    if order.entries:
        play(gm, order.entries)
    ids = case_file.prepare(gm, order.papers) if order.papers else {}
    if order.npcs:
        ids |= _fight_ids(campaign, players[0])
    campaign.refresh_from_db()
    screens = campaign.played
    return Table(
        gm=_signed_in(user, gm),
        players=players,
        session_number=campaign.session_number,
        middle_entry_id=campaign.entries.get(seq=campaign.last_seq // 2).id,
        sheet_parts=list(screens.sheet.parts),
        panel_parts=list(screens.panel.parts),
        ids=ids,
    )
