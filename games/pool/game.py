"""What the dice-pool game tells the shared code."""

from django.utils.translation import gettext_lazy as _

from campaigns.games import CharacterFiles, Game
from games.pool import cues, demo, urls
from games.pool.challenges import asking, choices
from games.pool.challenges import facts as challenge_facts
from games.pool.challenges.clues import read_clue
from games.pool.characters.paper import PoolPaper
from games.pool.files import arrival, rows
from games.pool.files.formats import FORMAT
from games.pool.panel import PoolPanel
from games.pool.recap import PoolRecap
from games.pool.sheet import PoolSheet
from games.pool.universe import after_undo
from games.pool.universe import facts as universe_facts
from rolls.models import WaitingChallenge
from rules.pool.files import parse, starter, to_data

GAME = Game(
    code="pool",
    title=_("Dice pool (D6)"),
    gm_title=_("Conductor"),
    character_word=_("character"),
    calling_word=_("Concept"),
    usual_dice="d6",
    routes=urls.campaign_patterns,
    sheet=PoolSheet,
    panel=PoolPanel,
    recap=PoolRecap,
    characters=CharacterFiles(
        format=FORMAT,
        to_rows=rows.to_rows,
        to_file=rows.to_file,
        prefetched=["competences"],
        fit=arrival.fit,
        preview=arrival.preview,
        paper=PoolPaper,
    ),
    starting_settings=lambda: {"universe": to_data(starter())},
    check_settings=lambda campaign: parse(campaign.universe),
    facts=[*challenge_facts.FACTS, *asking.FACTS, *universe_facts.FACTS],
    row_checks={WaitingChallenge: lambda row: choices.Choice(row).challenge},
    after_undo=[after_undo.settle],
    read_clue=read_clue,
    sample_clue=_("Lore"),
    cues=cues.cues_for,
    cue_hint=_("Markdown. The name of a skill or a handout becomes a button."),
    demo=demo.create,
)
