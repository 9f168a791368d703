"""Every message has a translation that can stand in its place, and what is served is what was written."""

import re

import pytest
from django.conf import settings

from scripts import translations

LANGUAGES = [code for code, name in settings.LANGUAGES if code != "en"]
# What a translation must keep: placeholders, per cent signs that are formatted, and markup.
KEPT = re.compile(r"%\(\w+\)[-\d.]*[a-z]|%[sd%]|\{[\w.]+\}|</?[a-z][^>]*>")


def forms(value):
    return [value] if isinstance(value, str) else list(value)


def faults_of(message):
    ids, strings = forms(message.id), forms(message.string)
    allowed = {kept for each in ids for kept in KEPT.findall(each)}
    for place, string in enumerate(strings):
        found, needed = set(KEPT.findall(string)), set(KEPT.findall(ids[min(place, len(ids) - 1)]))
        if not needed <= found <= allowed:
            yield f"{ids[0]!r} became {string!r}"
        elif any(kept.startswith("%") for kept in allowed) and "%" in KEPT.sub("", string):
            yield f"{string!r} has a stray %"
        elif '"' in KEPT.sub("", string) and '"' not in ids[0]:
            yield f"{string!r} has a straight quote, which would end an attribute"


@pytest.fixture(scope="module")
def source():
    return {(each.context, each.id) for each in translations.source_messages() if each.id}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_is_whole_well_formed_and_compiled(language, source):
    catalogue = translations.read_catalogue(language)
    messages = [each for each in catalogue if each.id]
    assert {(each.context, each.id) for each in messages} == source, "run: python -m scripts.translations"
    assert [each.id for each in translations.untranslated(catalogue)] == []
    assert [each.id for each in messages if each.fuzzy] == []
    assert [fault for each in messages for fault in faults_of(each)] == []
    served = translations.catalogue_file(language).with_suffix(".mo").read_bytes()
    assert served == translations.compiled(catalogue), "run: python -m scripts.translations"


def test_every_catalogue_is_offered():
    assert translations.languages() == sorted(LANGUAGES)
