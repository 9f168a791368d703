"""One fixed cast, who play through the real views."""

import html
import re
from functools import partial

from django.test import Client
from django.urls import reverse

from campaigns import accounts, seats
from campaigns.journal.writing import write_as
from campaigns.models import Campaign
from games.percentile.files.schema import OperativeFile
from rules.text import name_key
from sheets.building import add_characters
from sheets.models import Character


def text_of(markup):
    markup = markup if isinstance(markup, str) else markup.content.decode()
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


class Person:
    """Methods that take a route's name fill in the campaign, and `do` this person's character too."""

    def __init__(self, campaign, user=None, seat=None, character=None):
        self.campaign, self.user, self.seat, self.character = campaign, user, seat, character
        self.client = Client()
        if user:
            self.client.force_login(user)

    def path(self, name, *arguments):
        return reverse(name, args=[self.campaign.id, *(getattr(each, "id", each) for each in arguments)])

    def get(self, name, /, *arguments, **query):
        return self.client.get(self.path(name, *arguments), query)

    def send(self, name, /, *arguments, request_key="", dice=(), **data):
        """As an open page does; `dice` are real dice."""
        page = f"sheet:{self.character.id}" if self.character else "panel:"
        headers = {"HX-Request": "true", "Idempotency-Key": request_key, "Fieldsheet-Page": page}
        if dice:
            data["dice"] = ",".join(map(str, dice))
        return self.client.post(self.path(name, *arguments), data, headers=headers)

    def post(self, name, /, *arguments, **data):
        """Like `send`, and it must go through."""
        response = self.send(name, *arguments, **data)
        assert response.get("Fieldsheet-Reply") == "fragments", text_of(response)
        return response

    def do(self, name, /, *arguments, **data):
        return self.post(name, self.character, *arguments, **data)

    def refused(self, name, /, *arguments, **data):
        """The reason given. Nothing may have been written."""
        before = self.campaign.entries.count()
        response = self.send(name, *arguments, **data)
        assert response.status_code == 422, text_of(response)
        assert self.campaign.entries.count() == before
        return response.content.decode()

    def roll(self, key, die, **data):
        return self.do("roll", key=key, dice=[die], **data)

    def undo(self, response):
        return self.post("undo", response["Fieldsheet-Entry"])

    def part(self, name, /, **query):
        """The text of one part of this person's own screen."""
        where = ("sheet-part", self.character) if self.character else ("panel-part",)
        response = self.get(*where, name, **query)
        assert response.status_code == 200
        return text_of(response)

    def rating(self, name):
        return self.character.ratings.get(key=name_key(name))

    def marked(self, name):
        return self.rating(name).marks.exists()

    def has(self, resource):
        return self.character.resources.get(name=resource).current

    def now(self):
        """Their character, read again."""
        return Character.objects.get(id=self.character.id)


class Table:
    def __init__(self, game):
        user = accounts.new_user("Gwen", may_run_games=True)
        seat = seats.start_campaign(user, "Cold Storage", game)
        self.campaign = seat.campaign
        self.gm = Person(self.campaign, user, seat)
        self.stranger = Person(self.campaign, accounts.new_user("Stranger", may_run_games=True))
        self.anonymous = Person(self.campaign)

    def player(self, file):
        user = accounts.new_user(file.name)
        seat = seats.join(self.campaign.invitation, user, file.name)
        return Person(self.campaign, user, seat, self.add(file, seat))

    def add(self, file, seat=None):
        entry = write_as(seat or self.gm.seat, partial(add_characters, files=[file], seat=seat))
        return Character.objects.get(id__in=entry.names)

    def now(self):
        return Campaign.objects.get(id=self.campaign.id)


def operative(name, skills=None, **values):
    listed = [{"name": skill, "rating": rating} for skill, rating in (skills or {}).items()]
    return OperativeFile(name=name, skills=listed, **values)


def operatives_table():
    table = Table("percentile")
    table.okafor = table.player(
        operative(
            "Okafor",
            {"Forensics": 40, "Search": 40, "Unnatural": 10, "Firearms": 98}
            | {"Foreign Language (Russian)": 30, "Foreign Language (French)": 50},
            stats={"STR": 11, "CON": 12, "DEX": 12, "INT": 15, "POW": 10, "CHA": 10},
            breaking_point=45,
            training=[{"name": "Skiing", "uses": "Athletics"}],
            bonds=[{"name": "Sister", "score": 10}, {"name": "Choir", "score": 4}],
        )
    )
    table.reyes = table.player(operative("Reyes", {"Forensics": 30}))
    return table
