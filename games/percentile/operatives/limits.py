"""The most lines that a sheet's lists may hold, for changes that reach many sheets or put old rows back."""

from django.db.models import Count
from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from rules.errors import Refused
from sheets.files.parts import MOST_ROWS
from sheets.models import Armor, Bond, Disorder, Gear, Motivation, Power, Rating, Training, Weapon


def check_lists(draft: Draft) -> None:
    """Refuses a draft whose new rows took any list past the limit."""
    added = [change for change in draft.entry.changes if not change["field"] and change["after"]]
    for model in (Rating, Training, Bond, Motivation, Disorder, Weapon, Armor, Gear, Power):
        owners = {change["subject"] for change in added if change["row"] == model.journal_name()}
        lists = model._base_manager.filter(character__in=owners).values("character", "character__name")
        if full := lists.annotate(lines=Count("id")).filter(lines__gt=MOST_ROWS)[:1]:
            message = _("That would take a list on %(name)s’s sheet past %(most)s lines. Remove one first.")
            raise Refused(message % {"name": full[0]["character__name"], "most": MOST_ROWS})
