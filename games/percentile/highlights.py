"""What a game session did to Bonds and minds, for the recap. However it came about, the rows tell of it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaigns.journal.changes import Change, changes_to
from campaigns.journal.highlights import Highlight, Weight
from campaigns.journal.kinds import visible_changes
from campaigns.models import Entry
from campaigns.viewer import Viewer
from sheets.models import Bond, Disorder


def lasting_changes(viewer: Viewer, entries: list[Entry]) -> Iterator[Highlight]:
    party = dict(viewer.campaign.characters.filter(is_npc=False).values_list("id", "name"))
    changes = [
        each for entry in entries for each in visible_changes(entry, viewer) if each["subject"] in party
    ]
    yield from _disorders(changes_to(Disorder, changes), party)
    yield from _bonds(changes_to(Bond, changes, "score"), party)


def _disorders(changes: list[Change], party: dict[str, str]) -> Iterator[Highlight]:
    """By the names that they have now, since one is often named after it is gained."""
    names = dict(Disorder.objects.filter(id__in={each["id"] for each in changes}).values_list("id", "name"))
    cured = {each["id"]: each["after"] for each in changes_to(Disorder, changes, "cured")}
    for change in changes:
        if change["id"] not in names:
            continue
        disorder = names[change["id"]] or _("not yet named")
        text = _("%(name)s: %(what)s") % {"name": party[change["subject"]], "what": disorder}
        if change["before"] is None:
            yield Highlight(Weight.DISORDER, pgettext("stamp", "Disorder"), text, "bad")
        elif cured.get(change["id"]):
            yield Highlight(Weight.DISORDER, pgettext("stamp", "Cured"), text, "good")


def _bonds(changes: list[Change], party: dict[str, str]) -> Iterator[Highlight]:
    """Each from where it stood at first to where it ended."""
    at_first = {each["id"]: each["before"] for each in reversed(changes)}
    for last in {each["id"]: each for each in changes}.values():
        before, after = at_first[last["id"]], last["after"]
        if before == after:
            continue
        moved = f"{last['name']} {before} → {after}"
        text = _("%(name)s: %(what)s") % {"name": party[last["subject"]], "what": moved}
        stamp = pgettext("stamp", "Bond") if after else pgettext("stamp", "Bond broken")
        yield Highlight(Weight.BOND, stamp, text, "good" if after > before else "bad")
