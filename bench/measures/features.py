"""The pages and actions to time. Each returns the reply that counts, and can be repeated."""

from collections.abc import Awaitable, Callable

from bench.cast import Table
from bench.client import Reply
from bench.measures.play import Play

Feature = Callable[[Play], Awaitable[Reply]]
# Those that the manual lists.
MAIN = {
    *("Sheet", "Panel", "Roll", "Change HP", "Undo", "Call on five for a roll", "End the game session"),
    *("Next turn", "Attack", "Show a handout", "Search the case file", "Search the journal", "Home scenes"),
    *("A pursuit at home", "Recap", "Sheet: life", "Take-home page", "Pool game: challenge", "Start-up"),
}


def _sheet(path: str) -> Feature:
    return lambda play: play.read(play.player, play.player.path + path)


def _gm(path: str) -> Feature:
    return lambda play: play.read(play.gm, play.gm.table_path + path)


def _screens(table: Table) -> dict[str, Feature]:
    return {
        "Sheet": _sheet(""),
        **{f"Sheet: {part}": _sheet(f"part/{part}") for part in table.sheet_parts},
        "Sheet in edit mode": _sheet("edit/"),
        "Panel": _gm("panel/"),
        **{f"Panel: {part}": _gm(f"panel/part/{part}") for part in table.panel_parts},
        "Journal, half way back": Play.read_older,
        "Recap": _gm("recap/"),
        "Take-home page": lambda play: _gm(f"export/take-home/{play.player.character_id}")(play),
        "Show a handout": Play.show_handout,
        "Search the case file": lambda play: play.search("case-found", "Manifest 3"),
        "Search the journal": lambda play: play.search("found", "Search"),
        "Search the journal in vain": lambda play: play.search("found", "walrus"),
    }


def percentile(table: Table) -> dict[str, Feature]:
    return _screens(table) | {
        "Roll": Play.roll,
        "Change HP": Play.change_hp,
        "Undo": Play.undo_roll,
        "Call on five for a roll": Play.call,
        "Answer a call": Play.answer,
        "Next turn": Play.next_turn,
        "Attack": Play.attack,
        "The scene in a fight": Play.read_scene,
        "Home scenes": Play.read_home_scenes,
        "A pursuit at home": Play.pursue,
        "Life charts of the party": _gm("recap/part/charts"),
        "End the game session": Play.improve,
    }


def pool(table: Table) -> dict[str, Feature]:
    return _screens(table) | {
        "Challenge": Play.challenge,
        "Call on five for a challenge": Play.call_for_challenge,
        "End the game session": Play.refill,
    }


# Last, since they end the open streams or add to the site.
WHOLE_SITE: dict[str, Feature] = {
    "Export a character": _sheet("export"),
    "Export all characters": _gm("export/characters"),
    "Export the journal": _gm("export/journal"),
    "Export the campaign": _gm("export/campaign"),
    "Print the party": _gm("print/"),
    "Backup": lambda play: play.client.get(play.gm, "/backup/"),
    "Start-up": Play.restart,
    "Import a character: preview": Play.preview_import,
    "Import a character: confirm": Play.confirm_import,
    "Import the campaign": Play.import_campaign,
}
