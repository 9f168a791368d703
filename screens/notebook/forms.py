from django import forms

from campaigns.forms import LineField, TextField
from sheets.case_notes import PREVIOUSLY_LENGTH
from sheets.models.note import NOTE_LENGTH

OPERATION = LineField(required=False)


class TitleForm(forms.Form):
    title = LineField()
    operation = OPERATION


class PreviouslyForm(forms.Form):
    text = TextField(PREVIOUSLY_LENGTH)
    base = TextField(NOTE_LENGTH)  # two edits together may have come out longer
