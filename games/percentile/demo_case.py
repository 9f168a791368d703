"""The sample campaign's operation."""

from campaigns.models import Seat
from screens.notebook.demo import begin_operation

PREVIOUSLY = "the night watchman swore that freezer 4 was locked from the inside."
_NOTES = {
    "1. The warehouse": """\
Frost on the *outside* of the doors. The compressors have been off for a week.

- **The office:** Search −20 turns up the Delivery manifest, taped under a drawer.
- **The drain:** Forensics 40 tells sea water from meltwater.
- **The watchman** is lying about the van. A HUMINT roll shows that he is afraid, not guilty.

Whoever opens freezer 4 sees what hangs there: SAN 1/1D6 (unnatural).

If they linger past three, the night shift comes back: Loading dock.""",
    "2. Who knows what": """\
| Who | Knows |
|---|---|
| The watchman | The van comes on Tuesdays. Persuade +20 if he is promised protection |
| The coroner | The body was frozen twice |""",
}
_PARTY_PAGE = "**Leads**\n\n- Who pays for bay 4?\n- The white van, on Tuesdays"


def begin_cold_storage(gm: Seat) -> None:
    """The encounter that has been prepared is filed under it."""
    operation = begin_operation(gm, "Cold Storage", _NOTES, _PARTY_PAGE)
    gm.campaign.encounters.update(operation=operation)
