"""The minifiers are regular expressions, which a few constructs mislead.

Among them: a template literal inside another, and a regular expression after `=>` or `await`.
"""

import re

import pytest

from fieldsheet.minifying import minified, whole_stylesheet
from tests.static.tools import SCRIPTS, STYLES, esbuild, name_of


@pytest.mark.parametrize("file", SCRIPTS, ids=name_of)
def test_a_script_means_the_same_when_minified(file):
    assert esbuild(minified(file).decode(), ".js") == esbuild(file.read_text(encoding="utf-8"), ".js")


@pytest.mark.parametrize("file", STYLES, ids=name_of)
def test_a_stylesheet_means_the_same_when_minified(file):
    def rules(source):
        # Esbuild keeps the spaces of a custom property, of which those by a comma or bracket say nothing.
        return re.sub(r"(?<=[:,(]) | (?=\))", "", esbuild(source, ".css")).split("}")

    assert rules(minified(file).decode()) == rules(whole_stylesheet(file))
