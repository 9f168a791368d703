import pytest

from rules import text
from rules.errors import Refused


@pytest.mark.parametrize(("typed", "number"), [(" 40 % ", 40), ("+20", 20), ("− 20", -20), ("４０", 40)])
def test_numbers_are_read_as_people_type_them(typed, number):
    assert text.whole_number(typed, -40, 40) == number


@pytest.mark.parametrize("typed", ["", "41", "-41", "4.5", "1 0", "ten"])
def test_other_numbers_are_refused_with_the_range(typed):
    with pytest.raises(Refused, match="−40 to 40"):
        text.whole_number(typed, -40, 40)


def test_case_and_spacing_do_not_change_a_key():
    assert text.name_key(" PILOT( small  boat )") == text.name_key("Pilot (Small Boat)")


def test_accented_letters_sort_beside_plain_ones():
    assert sorted(["Zed", "émile", "Ada"], key=text.sort_key) == ["Ada", "émile", "Zed"]


def test_signs():
    assert [text.signed(number) for number in (-2, 0, 2)] == ["−2", "±0", "+2"]
