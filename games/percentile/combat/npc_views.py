"""Making, copying and deleting NPCs."""

from django import forms
from django.http import HttpRequest

from campaigns.access import acts
from campaigns.forms import LineField, NumberField, TextField, cleaned
from campaigns.journal.draft import Draft
from games.percentile.combat import npcs
from rules.percentile.equipment import WEAPONS
from rules.percentile.stats import HIGHEST, STATS
from sheets import characters
from sheets.access import played_character

NpcForm = type(
    "NpcForm",
    (forms.Form,),
    {"name": LineField(), "skills": TextField(2000)}
    | {"weapon": forms.ChoiceField(choices=[(key, key) for key in WEAPONS], required=False)}
    | {number: NumberField(0, HIGHEST, required=False) for number in (*STATS, "hp", "armor")},
)


@acts(gm=True)
def make_npc(request: HttpRequest, draft: Draft) -> None:
    npcs.make(draft, **cleaned(NpcForm, request.POST))


@acts(gm=True)
def copy_npc(request: HttpRequest, draft: Draft, character_id: str) -> None:
    npcs.copy(draft, played_character(draft.viewer, character_id))


@acts(gm=True)
def delete_npc(request: HttpRequest, draft: Draft, character_id: str) -> None:
    characters.delete_npc(draft, played_character(draft.viewer, character_id))
