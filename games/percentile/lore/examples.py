"""A tome and the ritual in it, to use as they are or to learn the form from."""

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience
from games.percentile.lore.facts import LoreWritten
from games.percentile.lore.library import check_room
from sheets.models import Lore, LoreKind, TomeRitual


def add_examples(draft: Draft) -> None:
    check_room(draft.campaign)
    ritual = Lore(
        campaign=draft.campaign,
        kind=LoreKind.RITUAL,
        name=_("Calling the Slack Water"),
        notes=_("For a minute, no liquid within earshot can move: rain, rivers or blood."),
        study_time=_("Three nights by the sea"),
        san_loss="1D4",
        unnatural=1,
        use_wp="6",
        use_san="1/1D4",
        use_words=_("For a day, all that you drink tastes of salt."),
    )
    tome = Lore(
        campaign=draft.campaign,
        kind=LoreKind.TOME,
        name=_("Tide Tables for an Inland Sea"),
        notes=_("A harbour master’s ledger of 1911, for a coast on no map. Its tides are still right."),
        language=_("English"),
        study_time=_("Two weeks"),
        san_loss="1D6",
        unnatural=3,
        skills={"Navigate": 5, "Occult": 4},
    )
    draft.add(ritual, tome, TomeRitual(tome=tome, ritual=ritual))
    draft.record(LoreWritten(name=tome.name, how="written"), audience=Audience.GM)
