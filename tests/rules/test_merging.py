import random

import pytest

from rules.merging import Merged, merge


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("a", "b", "a", "b"),
        ("a", "a", "b", "b"),
        (
            "The red van left.",
            "The blue van left.",
            "The red van left at nine.",
            "The blue van left at nine.",
        ),
        ("One\nTwo\nThree", "Two\nThree", "One\nTwo\n3", "Two\n3"),
        ("Clues", "Clues\nmine", "Clues\ntheirs", "Clues\ntheirs\nmine"),
        ("Clues\nmi", "Clues\nmine, more", "Clues\nmi\ntheirs", "Clues\nmine, more\ntheirs"),
        ("Clues\n", "Clues\nmine", "Clues\ntheirs", "Clues\nmine\ntheirs"),
        ("teh van. Bay", "the van. Bay 5", "the van. Bay", "the van. Bay 5"),
    ],
)
def test_edits_in_different_places_are_merged(base, mine, theirs, merged):
    assert merge(base, mine, theirs) == Merged(merged)


def test_where_both_change_the_same_words_their_line_is_kept_aside():
    merged = merge("Bay 5\nA red van\nDusk", "Bay 5\nA blue van\nDusk", "Bay 6\nA green van\nDusk")
    assert merged == Merged("Bay 6\nA blue van\nDusk", "A green van")
    assert merged.whole == "Bay 6\nA blue van\nDusk\n\nA green van"


def test_what_they_added_to_a_passage_that_i_deleted_is_kept_aside():
    assert merge("Keep.\nA red van", "Keep.", "Keep.\nA big red van") == Merged("Keep.", "A big red van")


def test_no_typed_word_is_ever_lost():
    source = random.Random(1)

    def edited(words, name):
        words = list(words)
        for number in range(source.randint(1, 4)):
            place = source.randint(0, len(words))
            typed = [f"{name}{number}x" + source.choice(" \n")] if source.random() < 0.8 else []
            words[place : place + source.randint(0, 2)] = typed
        return "".join(words)

    for _ in range(1000):
        words = [source.choice("abcde") + source.choice("  \n") for _ in range(source.randint(0, 12))]
        mine, theirs = edited(words, "mine"), edited(words, "theirs")
        found = merge("".join(words), mine, theirs).whole.split()
        assert all(word in found for word in f"{mine} {theirs}".split() if len(word) > 1), (
            words,
            mine,
            theirs,
        )
