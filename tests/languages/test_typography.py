"""What differs between languages besides the words."""

from django.utils import translation

from campaigns.journal.kinds import Line
from rules.percentile.conditions import of_will


def test_a_german_outcome_keeps_its_capital_within_a_line():
    assert Line("", outcome="Failure").outcome_in_passing == "failure"
    with translation.override("de"):
        assert Line("", outcome="Fehlschlag").outcome_in_passing == "Fehlschlag"


def test_french_sets_a_space_before_a_colon():
    assert of_will(2, exhausted=False) == ["Low WP: −20"]
    with translation.override("fr"):
        assert of_will(2, exhausted=False) == ["PVo faibles\N{NO-BREAK SPACE}: −20"]
