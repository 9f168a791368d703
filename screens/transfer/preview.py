"""What an import would add, and the same characters sealed for the form that confirms it."""

from dataclasses import dataclass

from django.core import signing
from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from rules.errors import Refused
from sheets.files.result import ReadCharacter, Reading
from sheets.files.schema import CharacterFile

MOST_IN_FULL = 30


@dataclass
class Card:
    character: CharacterFile
    remarks: list[str]
    facts: list[tuple[str, str]]


def cards(viewer: Viewer, reading: Reading) -> list[Card]:
    """Of a long list only the first are shown in full, but every one has its name and its remarks."""
    return [
        Card(each.character, each.remarks, _facts(viewer, each) if place < MOST_IN_FULL else [])
        for place, each in enumerate(reading.characters)
    ]


def _facts(viewer: Viewer, read: ReadCharacter) -> list[tuple[str, str]]:
    facts = viewer.campaign.played.characters.preview(viewer, read.character)
    return [(label, ", ".join(values)) for label, values in facts.items() if values]


def _salt(viewer: Viewer) -> str:
    return f"import into {viewer.campaign.id}"


def seal(viewer: Viewer, reading: Reading) -> str:
    """Signed, so that what is confirmed is what was shown, and nothing waits on the server meanwhile."""
    files = [each.character.model_dump() for each in reading.characters]
    return signing.dumps(files, salt=_salt(viewer), compress=True)


def unseal(viewer: Viewer, sealed: str) -> list[CharacterFile]:
    try:
        files = signing.loads(sealed, salt=_salt(viewer))
    except signing.BadSignature:
        raise Refused(_("That preview is no longer valid. Choose the file again.")) from None
    return [viewer.campaign.played.characters.format.model.model_validate(each) for each in files]
