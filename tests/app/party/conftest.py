import pytest

from tests.app.party.table import Table


@pytest.fixture
def table():
    return Table().gather()
