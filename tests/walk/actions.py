"""What the random walks do. They tap whatever a page offers, so a plain button needs no line here.

A feature lists the routes whose forms must be filled in a certain way, with the values to pick from.
Elsewhere free text gets a new word, a field that saves itself a word or a number, and the rest is left alone.
"""

import itertools
import random
import re
from collections import Counter
from urllib.parse import urlsplit

from django.urls import resolve

WORD = "{word}"  # stands for a word that has never been typed before
TYPED_WORD = re.compile(r"word\d+x", re.IGNORECASE)

FREE_TEXT = {"name", "title", "text", "notes", "reason", "story", "alias", "value"}

SHEETS = {
    "change-resource": {"value": ["1", "2", "6"]},
    "set-maximum": {"value": ["9", "14"]},
    "award": {"value": ["-2", "3"]},
    "roll-loose": {"expression": ["2d6+1", "d20", WORD]},
    "roll-loose-at-table": {"expression": ["1d4", "3d6"]},
}
SKILLS = {
    "set-stat": {"value": ["8", "13", "17"]},
    "set-rating": {"value": ["0", "35", "80"]},
    "add-skill": {"name": [WORD], "value": ["30"]},
    "call-for": {"needs": ["30", "60"], "modifier": ["", "20"]},
    "roll-in-secret": {"needs": [""], "modifier": ["", "-20"]},
    "judge": {"needs": ["30", "60"], "modifier": [""]},
}
SANITY = {
    "test-sanity": {"loss": ["0/1", "1/1D6", "5/1D10"]},
    "call-for-sanity": {"loss": ["0/1", "1/1D6", "5/1D10"]},
}
COMBAT = {
    "add-line": {"name": ["Light pistol", "Submachine gun", "Kevlar vest", WORD]},
    "take-hit": {"value": ["1", "4", "11"]},
}
FOES = {
    "make-npc": {"text": [f"{WORD}\nHP 9, DEX 12\nClaws 50, 1D6\nSAN loss 0/1D4"]},
}
POOL = {
    "call-for-challenge": {"needs": ["1", "2"], "help_dice": ["", "1"]},
    "challenge-in-secret": {"needs": ["1", "2"], "help_dice": [""]},
}
HOME = {
    "pass-days": {"days": ["1", "9"]},
    "write-lore": {"san_loss": ["1D4", "1D10"], "unnatural": ["3"], "use_wp": ["", "1D6"]},
}
CASE_FILE = {
    "make-handout": {"text": [WORD, f"**{WORD}** and ||a passage||"]},
}
TO_TYPE = SHEETS | SKILLS | SANITY | COMBAT | FOES | POOL | HOME | CASE_FILE

# These take a page away from its person, or throw text away on purpose. Each has tests of its own.
LEFT_OUT = {
    "archive",
    "delete-campaign",
    "hand-over",
    "remove-seat",
    "replace-universe",
    "set-display-link",
    "settle-copy",
    "sign-out-seat-device",
}
# What is offered but would otherwise be taken too seldom, or too often, for play to get anywhere.
WEIGHTS = {
    "undo": 12,
    "roll": 4,
    "challenge": 8,
    "attack": 4,
    "part:task": 6,
    "answer": 8,
    "upgrade": 8,
    "correct-dice": 8,
    "start-encounter": 4,
    "make-attack": 8,
    "answer-attack": 8,
    "take-loss": 8,
    "open-home": 3,
    "pursue": 8,
    "retire": 0.1,
    "part:end": 0.3,
}


def name_of(address):
    """The name of a route or, where it shows a part, "part:NAME"."""
    match = resolve(urlsplit(address).path)
    return f"part:{match.kwargs['part']}" if "part" in match.kwargs else match.url_name


class Chooser(random.Random):
    """Prefers what has been done least, so that a short walk still gets around."""

    def __init__(self, seed):
        super().__init__(seed)
        self.done = Counter()
        self._words = (f"word{number}x" for number in itertools.count())

    def offer(self, addresses):
        """The place in `addresses` of the control to use, or None."""
        places = {}
        for place, address in enumerate(addresses):
            places.setdefault(name_of(address), []).append(place)
        if not (names := sorted(places.keys() - LEFT_OUT)):
            return None
        [name] = self.choices(names, [WEIGHTS.get(name, 1) / (1 + self.done[name]) for name in names])
        self.done[name] += 1
        return self.choice(places[name][:4] if name == "undo" else places[name])

    def text(self, address, name, value, numeric, saves_itself):
        """What to put in a text field that now holds `value`."""
        if listed := TO_TYPE.get(name_of(address), {}).get(name):
            text = self.choice(listed)
        elif name not in FREE_TEXT and not saves_itself:
            return value
        elif numeric:
            text = str(self.randint(1, 4))
        else:
            text = f"{value} {WORD}".lstrip() if len(value) < 30 or name == "text" else WORD
        return text.replace(WORD, next(self._words))
