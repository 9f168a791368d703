import calendar
from functools import cache

import pytest
from django.utils import translation
from django.utils.translation import trans_real

from scripts.translations import source_messages
from tests.languages.pseudo import PseudoTranslations


@cache
def _messages():
    own = {f"{each.context}\x04{each.id}" if each.context else each.id for each in source_messages()}
    return own | set(calendar.month_name)  # Django brings these


@pytest.fixture
def pseudo_language(monkeypatch):
    """It stands in for German."""
    monkeypatch.setitem(trans_real._translations, "de", PseudoTranslations(_messages()))
    yield
    translation.deactivate()
