import pytest

from tests.app.scoundrel.player import Player


@pytest.fixture
def player(client):
    return Player(client)
