import pytest

from tests.table import operatives_table

pytest_plugins = ["tests.harness", "tests.browser.people"]


@pytest.fixture
def table(db):
    return operatives_table()
