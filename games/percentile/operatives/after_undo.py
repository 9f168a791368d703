"""What an undo leaves to put straight on an Operative's sheet."""

from campaigns.journal.changes import changes_to
from campaigns.journal.draft import Draft
from games.percentile.combat.exchanges import drop_overtaken
from games.percentile.operatives.editing import settle_maximums
from games.percentile.operatives.limits import check_lists
from rolls.models import HomeScene
from sheets.models import Bond, Character, Mark, Stat


def settle(draft: Draft) -> None:
    check_lists(draft)
    drop_overtaken(draft)
    concerned = list(draft.entry.names)
    # Undoing a clearing puts back every mark that it took, even one whose roll was undone since.
    draft.remove(*Mark.objects.filter(character__in=concerned, entry__undone=True))
    draft.remove(*HomeScene.objects.filter(character__in=concerned, entry__undone=True))  # likewise
    changed = {c["subject"] for c in draft.entry.changes if c["row"] in ("stat", "rating")}
    for character in Character.objects.filter(id__in=changed):
        settle_maximums(draft, character)
    for change in changes_to(Stat, draft.entry.changes):
        if change["name"] == "CHA" and change["field"] == "value":
            for bond in Bond.objects.filter(character=change["subject"], score__gt=change["after"]):
                draft.set(bond, score=change["after"])
