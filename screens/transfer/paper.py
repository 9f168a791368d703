"""Sheets to print. Paper gets handed round, so it holds no secret even when the GM prints it."""

from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign
from campaigns.viewer import Viewer
from sheets.access import by_name
from sheets.exporting import character_files
from sheets.models import Character


def papers(viewer: Viewer, characters: QuerySet[Character]) -> list[tuple[Any, Character]]:
    campaign = viewer.campaign
    sheets = zip(character_files(viewer, characters), by_name(characters), strict=True)
    return [(campaign.played.characters.paper(campaign, file, each), each) for file, each in sheets]


def blank_paper(campaign: Campaign) -> tuple[Any, None]:
    return campaign.played.characters.paper(campaign, None, None), None
