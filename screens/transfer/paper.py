"""Sheets to print. Paper gets handed round, so it holds no secret even when the GM prints it."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign, Game
from campaigns.viewer import Viewer
from games.percentile.files.paper import OperativePaper
from games.pool.characters.paper import PoolPaper
from sheets.exporting import character_files
from sheets.models import Character

Paper = OperativePaper | PoolPaper
_PAPERS: dict[str, Callable[[Campaign, Any], Paper]] = {Game.PERCENTILE: OperativePaper, Game.POOL: PoolPaper}


def papers(viewer: Viewer, characters: QuerySet[Character]) -> list[Paper]:
    campaign = viewer.campaign
    return [_PAPERS[campaign.game](campaign, file) for file in character_files(viewer, characters)]


def blank_paper(campaign: Campaign) -> Paper:
    return _PAPERS[campaign.game](campaign, None)
