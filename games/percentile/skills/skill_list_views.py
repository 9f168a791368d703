from django import forms
from django.http import HttpRequest

from campaigns.access import acts
from campaigns.forms import LineField, NumberField, cleaned, flag
from campaigns.journal.draft import Draft
from games.percentile.skills import skill_list
from rules.percentile.skills import HIGHEST_RATING
from sheets.models.skill import KEY_LENGTH


class ListingForm(forms.Form):
    name = LineField(50)
    base = NumberField(0, HIGHEST_RATING, default=0)


class NewListingForm(ListingForm):
    covers = LineField(200, required=False)
    typed = flag()


class ChangedListingForm(ListingForm):
    key = LineField(KEY_LENGTH)
    hidden = flag()


@acts(gm=True)
def add(request: HttpRequest, draft: Draft) -> None:
    skill_list.add_listing(draft, **cleaned(NewListingForm, request.POST))


@acts(gm=True)
def change(request: HttpRequest, draft: Draft) -> None:
    skill_list.change_listing(draft, **cleaned(ChangedListingForm, request.POST))
