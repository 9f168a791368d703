from campaigns.models import Campaign, Entry
from campaigns.prepared import insert, prepared
from sheets.models import Character


def values(row):
    return [repr(getattr(row, field.attname)) for field in row._meta.concrete_fields]


def test_a_prepared_query_gives_what_the_orm_gives(table):
    table.okafor.roll("search", 90)
    run = prepared(Entry, "t.campaign_id = %s AND t.seq > %s ORDER BY t.seq", joined=("campaign", "seat"))
    expected = Entry.objects.filter(seq__gt=1).order_by("seq")
    found = run(table.campaign.id, 1)
    assert [(values(each), values(each.campaign), values(each.seat)) for each in found] == [
        (values(each), values(each.campaign), values(each.seat)) for each in expected
    ]
    assert found
    assert prepared(Campaign, "t.id = %s")("' OR ''='") == []


def test_a_joined_row_costs_no_query_and_may_be_missing(table, django_assert_num_queries):
    run = prepared(Character, "t.id = %s", joined=("operative", "seat"))
    bare = Character.objects.create(campaign=table.campaign, name="Nobody")
    with django_assert_num_queries(2):
        [okafor], [nobody] = run(table.okafor.character.id), run(bare.id)
        assert (okafor.operative.breaking_point, okafor.operative.character) == (45, okafor)
        assert nobody.seat is None


def test_an_inserted_row_reads_back_as_the_orm_would_store_it(table):
    given = {"campaign": table.campaign, "seat": table.gm.seat, "kind": "edit", "names": {"x": "Zoë"}}
    by_orm = Entry.objects.create(seq=1001, key="a", **given)
    insert(entry := Entry(seq=1002, key="b", created=by_orm.created, **given))
    assert Entry.objects.filter(id=entry.id, asked_by__isnull=True, names__x="Zoë").exists()
    stored = Entry.objects.get(id=entry.id)
    stored.id, stored.seq, stored.key = by_orm.id, by_orm.seq, by_orm.key
    assert values(stored) == values(Entry.objects.get(id=by_orm.id))
