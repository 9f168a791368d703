"""Between the tomes and rituals of a character file and those of a campaign."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from campaigns.journal.draft import Draft
from campaigns.viewer import Viewer
from games.percentile.files.lore_schema import LoreFile, SecretsFile, TermsFile
from games.percentile.lore.library import TERMS, check_room_beside, terms_of
from rules.text import sort_key
from sheets.models import Character, HeldLore, Lore, LoreKind, TomeRitual

PREFETCHED = "lore__lore__contents__ritual"


def lore_of(viewer: Viewer, character: Character) -> list[dict[str, Any]]:
    return [
        {
            "kind": held.lore.kind,
            "name": held.name,
            "notes": held.notes,
            "known": held.known,
            "gone": held.gone,
            "secrets": _secrets(held.lore) if viewer.is_gm else None,
        }
        for held in sorted(character.lore.all(), key=lambda held: (sort_key(held.name), held.notes))
    ]


def _secrets(lore: Lore) -> dict[str, Any]:
    rituals = sorted((each.ritual for each in lore.contents.all()), key=lambda each: sort_key(each.name))
    return terms_of(lore) | {"rituals": [terms_of(ritual) for ritual in rituals]}


def given_out(viewer: Viewer, file: LoreFile, taken: Sequence[Lore] = ()) -> Lore | None:
    """A player's file has only the name, which in its own campaign still stands for what the GM wrote."""
    alike = HeldLore.objects.filter(lore__campaign=viewer.campaign, lore__kind=file.kind, name=file.name)
    held = alike.select_related("lore").order_by("id")
    return next(
        (each.lore for each in held if viewer.plays(each.character_id) and each.lore not in taken), None
    )


class Shelving:
    """What the campaign lacks is written into it; what it has word for word is not written twice."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    @cached_property
    def _written(self) -> list[Lore]:
        return list(self.draft.campaign.lore.all())

    def rows(self, character: Character, files: Sequence[LoreFile]) -> Iterator[HeldLore]:
        taken: list[Lore] = []  # two alike on one sheet stay two
        for file in files:
            lore = None if file.secrets else given_out(self.draft.viewer, file, taken)
            lore = lore or self._lore(file.kind, file.secrets or SecretsFile(name=file.name), taken)
            taken.append(lore)
            yield HeldLore(character=character, lore=lore, **file.model_dump(exclude={"kind", "secrets"}))

    def _lore(self, kind: str, file: TermsFile, taken: Sequence[Lore] = ()) -> Lore:
        terms = file.model_dump(include=set(TERMS))
        for lore in self._written:
            if lore.kind == kind and terms_of(lore) == terms and lore not in taken:
                return lore
        check_room_beside(len(self._written))
        self.draft.add(lore := Lore(campaign=self.draft.campaign, kind=kind, **terms))
        self._written.append(lore)
        if kind == LoreKind.TOME and isinstance(file, SecretsFile):
            rituals = dict.fromkeys(self._lore(LoreKind.RITUAL, each) for each in file.rituals)
            self.draft.add(*(TomeRitual(tome=lore, ritual=ritual) for ritual in rituals))
        return lore
