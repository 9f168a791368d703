import pytest

from rules.blackouts import BAR, blacked_out, check, passages, successors
from rules.errors import Refused


def test_every_bar_is_as_long_as_any_other():
    assert blacked_out("||a|| and ||a much\n\nlonger one||.") == f"{BAR} and {BAR}."


def test_a_clue_is_no_part_of_the_words_but_a_link_is():
    text = "||[Forensics 40] ice|| ||[map](https://example.org)||"
    first, second = passages(text)
    assert (first.clue, second.clue) == ("Forensics 40", "")
    assert blacked_out(text, [first.key, second.key]) == "ice [map](https://example.org)"


def test_a_lift_stays_with_its_words_when_the_text_around_them_changes():
    [passage] = passages("He is ||dead||.")
    assert blacked_out("||Nobody|| is ||dead||, ||dead||.", [passage.key]) == f"{BAR} is dead, {BAR}."


def test_a_passage_that_is_not_closed_is_refused_and_would_stay_hidden():
    with pytest.raises(Refused, match="the butler"):
        check("It was ||the butler|")
    assert blacked_out("It was ||the butler|") == f"It was {BAR}"


def test_escaped_bars_hide_nothing():
    assert passages(r"a \|\| b \|\| c") == []


@pytest.mark.parametrize(
    ("before", "after", "read"),
    [
        ("It is ||sae water||.", "It is ||sea water||.", "It is sea water."),
        ("It is ||ice||.", "Look. The lungs hold ||[Search 40] ice||.", "Look. The lungs hold ice."),
        ("The word is ||swordfish||.", "The word is ||marlin||.", f"The word is {BAR}."),
        ("Ann is ||guilty||.", "Bob is ||not guilty||.", f"Bob is {BAR}."),
        ("Ann is ||guilty||.", "Bob is ||guilty||. Ann is ||guilty||.", f"Bob is {BAR}. Ann is guilty."),
        ("||room 12||, ||room 13||", "||room 13||", BAR),
    ],
)
def test_a_lift_follows_its_passage_through_an_edit_and_no_other(before, after, read):
    assert blacked_out(after, [successors(before, after).get(passages(before)[0].key)]) == read
