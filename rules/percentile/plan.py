"""The choices made so far for a new Operative."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from rules.percentile.professions import CUSTOM, USUAL_BONDS
from rules.percentile.stat_methods import ARRAYS, Method
from rules.percentile.stats import STATS


class Plan(BaseModel):
    """Legal or not, with text as it was typed. What was chosen for another profession stays, unused."""

    model_config = ConfigDict(frozen=True)

    method: Method = Method.ARRAY
    rolled: tuple[int, ...] = ()
    stats: dict[str, int] = dict(zip(STATS, ARRAYS[0], strict=True))
    profession: str = ""
    choices: tuple[str, ...] = ()
    types: dict[str, str] = {}
    custom_name: str = ""
    custom: tuple[tuple[str, int], ...] = ()  # each skill with the points added to its base
    custom_bonds: int = USUAL_BONDS
    picks: tuple[str, ...] = ()
    bonds: tuple[str, ...] = ()
    motivations: tuple[str, ...] = ()
    training: tuple[tuple[str, str], ...] = ()  # each name with the stat or skill that it uses
    name: str = ""
    details: dict[str, str] = {}
    takes_kit: bool = True
    held_ready: bool = False  # the GM keeps them out of the lobby, as a successor

    @property
    def is_custom(self) -> bool:
        return self.profession == CUSTOM

    def but(self, **changes: Any) -> Self:
        return self.model_validate(dict(self) | changes)
