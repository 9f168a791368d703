import pytest

from campaigns.prepared import prepared
from sheets.models import Rating


def strong_skills(character_id, least):
    return (
        Rating.objects.filter(character=character_id, value__gte=least)
        .select_related("character")
        .order_by("key")
    )


def test_a_prepared_query_gives_what_the_orm_gives(table):
    run = prepared(strong_skills)
    for arguments in [(table.okafor.character.id, 40), (table.reyes.character.id, 30), ("<1>", 0)]:
        assert [(each, each.character.name) for each in run(*arguments)] == [
            (each, each.character.name) for each in strong_skills(*arguments)
        ]


def test_an_argument_that_the_query_alters_is_caught(db):
    with pytest.raises(AssertionError, match="did not reach"):
        prepared(lambda text: Rating.objects.filter(name__contains=text))("a")
