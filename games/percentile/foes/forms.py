from django import forms
from django.http import QueryDict

from campaigns.forms import LineField, NumberField, TextField, flag, one_field
from games.percentile.foes.typed import Nature
from sheets.models.encounter import MOST_IN_AN_ENCOUNTER

# The preview carries the text in its address. Longer texts go through the import.
LONGEST_TEXT = 5000
_COUNT = "count-"


class DisguiseForm(forms.Form):
    alias = LineField(required=False)
    hidden = flag()


class TypedForm(DisguiseForm):
    text = TextField(LONGEST_TEXT)
    nature = forms.ChoiceField(choices=Nature, required=False)


def counts_in(data: QueryDict) -> dict[str, int]:
    """How many of each NPC, by id, without those that were left empty."""
    field = NumberField(0, MOST_IN_AN_ENCOUNTER, default=0)
    given = {name: one_field(field, data, name) for name in data if name.startswith(_COUNT)}
    return {name.removeprefix(_COUNT): count for name, count in given.items() if count}
