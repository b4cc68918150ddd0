import pytest

from tests.app.fight.master import Master


@pytest.fixture
def master(client):
    return Master(client)


@pytest.fixture
def duel(master):
    return (
        master.type_in(0, True, name="Ala", life="300", speed="90", UM="95")
        .type_in(1, name="Ork", life="300")
        .begin()
    )
