from typing import Literal

from django.urls import path

from campaigns.access import acts
from campaigns.games import CharacterFiles, Game
from campaigns.journal.kinds import Line, names_for
from rolls import secrecy
from screens.panel import Panel
from screens.recap import Recap
from screens.screen import Part
from screens.sheet import Sheet
from sheets import resources
from sheets.access import played_character
from sheets.files.formats import CharacterFormat
from sheets.files.schema import CharacterFile
from sheets.models import Resource

MOST_LUCK = 3


class GamblerFile(CharacterFile):
    game: Literal["coin"] = "coin"
    luck: int = MOST_LUCK


def to_rows(draft, made):
    return [
        Resource(character=each, name="Luck", current=file.luck, maximum=MOST_LUCK) for each, file in made
    ]


def to_file(viewer, character, shared):
    return GamblerFile(luck=character.resources.get().current, **shared)


class Toss(secrecy.Roll):
    KIND = "toss"

    heads: bool

    def title(self):
        return "A toss"

    def describe_roll(self, entry, viewer):
        return Line(self.title(), names_for(entry, viewer), "Heads" if self.heads else "Tails")


@acts()
def toss(request, draft, character_id):
    character = played_character(draft.viewer, character_id)
    heads = draft.dice.roll(2) == [2]
    if not heads:
        resources.shift(draft, resources.resource_named(draft, character, "Luck"), -1)
    secrecy.record_roll(draft, Toss(heads=heads), [character], False)


class CoinSheet(Sheet):
    template = "coin/sheet.html"
    parts = Sheet.parts | {"prompts": Part("sheet/prompts.html", "ask")}


class CoinPanel(Panel):
    template = "panel/frame.html"
    parts = Panel.parts | {"waiting": Part("panel/waiting.html", "ask rejoin")}


GAME = Game(
    code="coin",
    title="Coins",
    gm_title="Croupier",
    character_word="gambler",
    calling_word="Vice",
    routes=[path("s/<slug:character_id>/toss", toss, name="toss")],
    sheet=CoinSheet,
    panel=CoinPanel,
    recap=Recap,
    facts=[Toss],
    characters=CharacterFiles(CharacterFormat(GamblerFile), to_rows, to_file, paper=lambda *sheet: None),
)
