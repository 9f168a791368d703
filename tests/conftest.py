import pytest

from tests.table import operatives_table

pytest_plugins = ["tests.harness", "tests.browser.people", "tests.walk.options"]


@pytest.fixture
def table(db):
    return operatives_table()
