"""In a made-up language, the only Latin words on a screen are those that people typed."""

import re
from urllib.parse import urlsplit

import pytest
from django.apps import apps
from django.db.models import CharField, JSONField, TextField
from django.test import Client
from django.urls import resolve
from django.utils import translation
from django.utils.module_loading import import_string
from selectolax.lexbor import LexborHTMLParser

from campaigns.journal.item import Item
from campaigns.models import Campaign, Entry, Role, Seat
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from rules.percentile.names import ABBREVIATIONS, LISTED
from rules.percentile.skills import SKILLS
from tests.journal.test_examples import EXAMPLES
from tests.released.fixtures import unpacked
from tests.transfer.moving import import_campaign
from tests.walk.actions import Chooser
from tests.walk.test_without_a_browser import STEPS, open_windows, take_step

SPOKEN_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "hx-confirm", "data-empty", "data-label")
SAME_IN_EVERY_LANGUAGE = re.compile(
    r"Fieldsheet|Discord|PDF|JSON|English|Deutsch|Espa.ol|Fran.ais|https?://\S+|Esc|UTC|\w+…"
)
DECIMAL_COMMA = re.compile(r' (?:c?[xy][12]?|r|width|height|value|max|opacity)="-?\d+,\d+%?"')
WORD = re.compile(r"[A-Za-z]{2,}")
GAMES_OWN = {*LISTED, *ABBREVIATIONS, *(skill.name for skill in SKILLS.values())}
MOST_OF_A_KIND = 2


def strings_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in [*filter(str.istitle, data), *data.values()] if isinstance(data, dict) else data:
            yield from strings_in(each)


def stored_texts():
    for model in apps.get_models():
        for field in model._meta.concrete_fields:
            if isinstance(field, CharField | TextField | JSONField) and not field.primary_key:
                for value in model._base_manager.values_list(field.name, flat=True):
                    yield from strings_in(value)


class Typed:
    """What people wrote. The game's own names are stored too, and must be translated."""

    def __init__(self, texts):
        own = {text for text in texts if re.sub(r" \(.*| × 5", "", text) not in GAMES_OWN}
        self.passages = [" ".join(WORD.findall(text)) for text in own if " " in text]
        self.words = {word for text in own if len(text) <= 40 for word in WORD.findall(text)}
        self.words |= {word for text in set(texts) - own for word in WORD.findall(text.partition("(")[2])}
        self.words -= GAMES_OWN

    def leave_out_of(self, text):
        runs = re.split(r"[а-яА-Я·→“]", SAME_IN_EVERY_LANGUAGE.sub("", text))
        for words in map(WORD.findall, runs):
            if not any(" ".join(words) in passage for passage in self.passages if len(words) > 1):
                yield from (word for word in words if word not in self.words)


def texts_of(page):
    page.strip_tags(["script", "style", "textarea", "code", "time"])
    for node in page.css(".prose:not(main), [translate=no]")[::-1]:
        node.decompose()
    for node in page.root.traverse(include_text=True):
        if node.tag == "-text":
            yield node.text()
        elif node.tag != "-comment":
            yield from filter(None, map(node.attributes.get, SPOKEN_ATTRIBUTES))


def addresses_in(page):
    for node in page.css("a[href^='/'], [hx-get], [data-src]"):
        given = node.attributes
        yield given.get("hx-get") or given.get("data-src") or given["href"]


def pages_for(user, first):
    """All that can be reached without changing anything."""
    client = Client(headers={"Accept-Language": "de"})
    client.force_login(user)
    waiting, seen, kinds = [first], {first}, []
    while waiting:
        address = waiting.pop(0)
        match = resolve(urlsplit(address).path)
        kinds.append(kind := (match.url_name, match.kwargs.get("part")))
        if kinds.count(kind) > MOST_OF_A_KIND:
            continue
        response = client.get(address, follow=True)
        if response.status_code == 200 and response["Content-Type"].startswith("text/html"):
            page = LexborHTMLParser(response.text)
            found = [each for each in dict.fromkeys(addresses_in(page)) if each not in seen]
            seen.update(found)
            waiting += [each for each in found if not each.startswith(("/static/", "/admin/"))]
            yield kind, page


@pytest.mark.parametrize("game", ["percentile", "pool"])
def test_every_screen_of_the_demo(db, game, pseudo_language):
    import_string(f"games.{game}.demo.create")()
    campaign = Campaign.objects.get()
    player = campaign.characters.filter(seat__role=Role.PLAYER, retired=False).latest("name")
    gm = campaign.seats.get(role=Role.GM)
    typed = Typed(list(stored_texts()))
    english = {}
    for seat, first in [
        (gm, "/"),
        (gm, path_to("panel", campaign.id)),
        (player.seat, path_to("sheet", campaign.id, player.id)),
    ]:
        for kind, page in pages_for(seat.holders.get().user, first):
            assert not DECIMAL_COMMA.search(page.html), kind
            for text in texts_of(page):
                if words := tuple(typed.leave_out_of(text)):
                    english.setdefault((words, kind), f"{kind}: {text.strip()[:90]}")
    assert not english, "\n".join(english.values())


def line_of(entry, viewer):
    line = Item(entry, viewer).line
    return " · ".join(map(str, [line.who, line.what, line.figure, line.outcome, *line.small_print]))


def test_every_kind_of_journal_line(db, pseudo_language):
    english = []
    for example in EXAMPLES:
        fields = {"names": {"okaforokafor": "Okafor"}} | example
        campaign = Campaign(game=fields.pop("game", "percentile"))
        gm = Seat(campaign=campaign, role=Role.GM)
        del fields["reads"]
        with translation.override("de"):
            text = line_of(Entry(campaign=campaign, seat=gm, seq=1, **fields), Viewer(campaign, gm))
        if words := list(Typed(list(strings_in(fields))).leave_out_of(text)):
            english.append(f"{example['kind']}: {words} in {text}")
    assert not english, "\n".join(english)


@pytest.mark.parametrize("game", ["percentile", "pool"])
def test_the_journal_of_an_old_campaign(table, game, pseudo_language):
    campaign = import_campaign(table.stranger, unpacked(f"{game}.campaign.json")).campaign
    viewer = Viewer(campaign, campaign.seats.get(role=Role.GM))
    typed = Typed(list(stored_texts()))
    with translation.override("de"):
        lines = {line_of(entry, viewer) for entry in campaign.entries.select_related("seat")}
    english = {words: line for line in lines if (words := tuple(typed.leave_out_of(line)))}
    assert not english, "\n".join(f"{words} in {line}" for words, line in english.items())


@pytest.mark.parametrize("game", ["percentile", "pool"])
def test_play_stores_no_wording(db, game, pseudo_language, walk_seed, settings, request, monkeypatch):
    import_string(f"games.{game}.demo.create")()
    settings.LANGUAGE_CODE = "de"
    chooser = Chooser(walk_seed)
    monkeypatch.setattr("secrets.SystemRandom", lambda: chooser)
    campaign = Campaign.objects.get()
    windows, _display = open_windows(campaign)
    for _ in range(STEPS * request.config.getoption("walk_length")):
        [actor] = chooser.choices(windows, [4 if each is windows[0] else 1 for each in windows])
        actor.page = actor.reloaded()
        take_step(actor, chooser)
    told, made = (
        set(strings_in(list(campaign.entries.values_list(each, flat=True)))) for each in ("data", "changes")
    )
    # What is made for a person, such as a name, is in their language.
    assert [text for text in told - made if re.search("[а-я]", text)] == []
