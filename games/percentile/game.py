"""What the percentile game tells the shared code."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import flag
from campaigns.games import CharacterFiles, Game
from games.percentile import cues, demo, urls
from games.percentile.combat import able, attack_facts, injuries, injury_facts, interruptions
from games.percentile.combat import facts as combat_facts
from games.percentile.combat.turns import PercentileTurns
from games.percentile.creation import drafts
from games.percentile.files import arrival, to_file, to_rows
from games.percentile.files.exports import EXPORTS
from games.percentile.files.formats import FORMAT
from games.percentile.files.paper import OperativePaper
from games.percentile.foes import facts as foe_facts
from games.percentile.home import awards
from games.percentile.home import facts as home_facts
from games.percentile.home.words import WORDING
from games.percentile.lives import facts as life_facts
from games.percentile.lives import fallen
from games.percentile.lore import facts as lore_facts
from games.percentile.lore import library
from games.percentile.operatives import after_undo, moments, topics
from games.percentile.panel import OperativePanel
from games.percentile.recap import OperativeRecap
from games.percentile.sanity import facts as sanity_facts
from games.percentile.sanity import relief_facts, shocks
from games.percentile.sheet import OperativeSheet
from games.percentile.skills import facts as skill_facts
from games.percentile.skills import improvement_facts, marks, skill_list, tasks
from games.percentile.skills.clues import read_clue
from rules.percentile.improvement import FORMULAS
from rules.percentile.plan import Plan
from sheets.models import Lore, OperativeDraft

GAME = Game(
    code="percentile",
    title=_("Operatives (D100)"),
    gm_title=_("Administrator"),
    character_word=_("Operative"),
    calling_word=_("Profession"),
    operation_word=_("Operation"),
    new_operation_words=_("New operation"),
    has_npcs=True,
    usual_dice="1d100",
    routes=urls.campaign_patterns,
    sheet=OperativeSheet,
    panel=OperativePanel,
    recap=OperativeRecap,
    characters=CharacterFiles(
        format=FORMAT,
        to_rows=to_rows.to_rows,
        to_file=to_file.to_file,
        prefetched=to_file.PREFETCHED,
        sources=_("A Fieldsheet file, Foundry VTT actors, a fillable PDF sheet, or stat blocks."),
        sample_text=_(
            "Ferry Pilot\nSTR 12 CON 14 DEX 11 INT 10 POW 9 CHA 10\nSKILLS: Navigate 60%, Swim 50%."
        ),
        fit=arrival.fit,
        preview=arrival.preview,
        paper=OperativePaper,
        exports=EXPORTS,
    ),
    settings={
        "improvement": forms.ChoiceField(choices=[(formula, formula) for formula in FORMULAS]),
        "hide_sanity": flag(),
    },
    awards=awards.AWARDS,
    losses={"HP": injuries.lose_hp},
    barred_asks=able.barred_asks,
    row_checks={Lore: library.check_imported, OperativeDraft: lambda row: Plan(**row.plan)},
    fallen=fallen.fates,
    watchers=[interruptions.WATCHER, fallen.WATCHER],
    rules_context={"pursuits": list(WORDING.values())},
    after_undo=[after_undo.settle],
    moments=moments.from_changes,
    topics=topics.TOPICS,
    plights=moments.plights,
    turns=PercentileTurns(),
    facts=[
        *skill_facts.FACTS,
        *improvement_facts.FACTS,
        *tasks.FACTS,
        *marks.FACTS,
        *skill_list.FACTS,
        *drafts.FACTS,
        *sanity_facts.FACTS,
        *shocks.FACTS,
        *relief_facts.FACTS,
        *combat_facts.FACTS,
        *home_facts.FACTS,
        *lore_facts.FACTS,
        *attack_facts.FACTS,
        *injury_facts.FACTS,
        *foe_facts.FACTS,
        *life_facts.FACTS,
    ],
    read_clue=read_clue,
    sample_clue=_("Forensics 40"),
    cues=cues.cues_for,
    prepared=cues.encounters,
    cue_hint=_("Markdown. “Search −20”, “SAN 1/1D6” and the name of a handout or encounter become buttons."),
    demo=demo.create,
)
