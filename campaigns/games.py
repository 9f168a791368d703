"""The registry of games. Shared code asks a campaign's game for what differs, and never which game it is."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.utils.module_loading import import_string
from django.utils.translation import gettext_lazy

if TYPE_CHECKING:
    from django.forms import Field
    from django.urls import URLPattern, URLResolver
    from django.utils.functional import _StrOrPromise as Words

    from campaigns.clue import Clue
    from campaigns.journal.changes import Change
    from campaigns.journal.draft import Draft
    from campaigns.journal.facts import Fact
    from campaigns.journal.moments import Moment, Stamp
    from campaigns.journal.watching import Watcher
    from campaigns.markdown import Inline
    from campaigns.models import Campaign, Entry, Row
    from campaigns.viewer import Viewer
    from rolls.turns.rules import TurnRules
    from screens.notebook.papers import Paper
    from screens.panel import Panel
    from screens.recap import Recap
    from screens.sheet import Sheet
    from sheets.files.formats import CharacterFormat
    from sheets.models import Character


@dataclass(frozen=True)
class ForeignExport:
    """One character as another program's JSON. `write` gets a file with only what the viewer may see."""

    title: "Words"
    advice: "Words"
    write: Callable[[Any], Any]


@dataclass(frozen=True)
class CharacterFiles:
    """How a game's characters pass between files and rows."""

    format: "CharacterFormat"
    to_rows: Callable[["Draft", Sequence[tuple["Character", Any]]], Iterable["Row"]]
    # It gets the values that every game's file has, and `prefetched` names the rows that it reads.
    to_file: Callable[["Viewer", "Character", dict[str, Any]], Any]
    # The context of the printed sheet; a blank one with no file and no character.
    paper: Callable[["Campaign", Any, "Character | None"], Any]
    prefetched: Sequence[str] = ()
    # Where it reads other programs' files too: which, and a sample of text to paste.
    sources: "Words" = ""
    sample_text: "Words" = ""
    exports: Mapping[str, ForeignExport] = field(default_factory=dict)  # by the name in their address
    # Changes a file to suit the campaign that imports it, with a remark for each change.
    fit: Callable[["Viewer", Any], Iterator[str]] = lambda viewer, file: iter(())
    # What the preview of an import lists, under each heading.
    preview: Callable[["Viewer", Any], Mapping[str, Sequence[str]]] = lambda viewer, file: {}


@dataclass(frozen=True, kw_only=True)
class Game:
    code: str  # stored with each campaign
    title: "Words"
    gm_title: "Words"
    character_word: "Words"
    calling_word: "Words"  # what the line under a character's name holds
    # What groups game sessions and the case file.
    operation_word: "Words" = field(default_factory=lambda: gettext_lazy("Chapter"))
    new_operation_words: "Words" = field(default_factory=lambda: gettext_lazy("New chapter"))
    has_npcs: bool = False
    # What a roll begins with, so that real dice can be typed without the server: "1d100", or "d6" for a pool.
    usual_dice: str = ""

    routes: Sequence["URLPattern | URLResolver"]  # beneath a campaign; not found in another game's
    sheet: type["Sheet"]
    panel: type["Panel"]
    recap: type["Recap"]
    characters: CharacterFiles
    turns: "TurnRules" = field(default_factory=lambda: import_string("rolls.turns.rules.TurnRules")())
    facts: Sequence[type["Fact"]] = ()  # its own kinds of entry
    # The moments that any entry's changes can tell, such as a death.
    moments: Callable[["Entry", "Viewer"], Iterable["Moment"]] = lambda entry, viewer: ()
    # Topics that are narrower than a row's, each with the changes that make it stale. Every game has
    # "condition": what a character's resources amount to has changed, and not merely their count.
    topics: Mapping[str, Callable[["Change"], bool]] = field(
        default_factory=lambda: {"condition": import_string("screens.vitals.changes_a_limit")}
    )
    # Who is dead, or otherwise visibly out of action, for the table display. By the character's id.
    plights: Callable[["Campaign", Sequence["Character"]], Mapping[str, "Stamp"]] = lambda campaign, party: {}

    settings: Mapping[str, "Field"] = field(default_factory=dict)  # fields of a campaign that its GM sets
    starting_settings: Callable[[], dict[str, Any]] = dict
    check_settings: Callable[["Campaign"], object] = lambda campaign: None  # refuses an imported file's
    # For its rows that hold JSON: each raises a `ValueError` where an imported row's is malformed.
    row_checks: Mapping[type["Row"], Callable[[Any], object]] = field(default_factory=dict)
    # What can be awarded besides resources: each takes a character, a name and an amount.
    awards: Mapping[str, Callable[["Draft", "Character", str, int], None]] = field(default_factory=dict)
    # Resources whose loss has consequences, by name: each takes the amount off a character.
    losses: Mapping[str, Callable[["Draft", "Character", int], object]] = field(default_factory=dict)
    # Of some waiting asks, those that cannot be answered for now: why not, by their ids.
    barred_asks: Callable[[Sequence[Any]], Mapping[str, str]] = lambda asks: {}
    # The ids of the players' characters who are past playing, as far as the viewer may know.
    fallen: Callable[["Viewer"], Iterable[str]] = lambda viewer: ()
    watchers: "Sequence[Watcher]" = ()
    rules_context: Mapping[str, Any] = field(default_factory=dict)  # for its rules page
    after_undo: Sequence[Callable[["Draft"], None]] = ()  # each brings derived values back in line
    # What finds a handout, from words such as `sample_clue`. It refuses any that it does not understand.
    read_clue: Callable[["Campaign", str], "Clue"] | None = None
    sample_clue: "Words" = ""
    # Each is given the panel. What becomes a button in the GM's notes, and what they have prepared.
    cues: Callable[[Any], Sequence["Inline"]] = lambda panel: ()
    prepared: Callable[[Any], Iterable["Paper"]] = lambda panel: ()
    cue_hint: "Words" = ""
    demo: Callable[[], dict[str, str]] = dict  # makes a sample campaign, and gives its people's links


@cache
def installed() -> dict[str, Game]:
    games = (import_string(f"{package}.game.GAME") for package in settings.GAMES)
    return {game.code: game for game in games}


def character_formats() -> list["CharacterFormat"]:
    return [game.characters.format for game in installed().values()]
