"""The other programs that an Operative can be exported to."""

from django.utils.translation import gettext_lazy as _

from campaigns.games import ForeignExport
from games.percentile.files.foundry.writing import as_actor

EXPORTS = {
    "foundry": ForeignExport(
        title=_("Export to Foundry VTT"),
        advice=_("In Foundry, make an actor of the same type, right-click it and choose Import Data."),
        write=as_actor,
    ),
}
