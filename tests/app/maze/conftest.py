import pytest

from tests.app.maze.player import Player


@pytest.fixture
def player(client):
    return Player(client)
