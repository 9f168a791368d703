import pytest

from tests.pool.cast import pool_table


@pytest.fixture
def table(db):
    return pool_table()
