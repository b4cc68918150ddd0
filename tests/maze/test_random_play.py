"""What must hold after every move of any game."""

import json

import pytest

from karczma.dice.chance import Chance
from karczma.maze.board.grid import CELLS, SHAPES
from karczma.maze.board.tiles import Bonus, Trap
from karczma.maze.moves import BoardAction, NextBoard, parse_move
from karczma.maze.rules.legality import legal_powers, refusal, routes
from karczma.maze.rules.state import play, preview
from karczma.maze.saves.packing import pack_state, unpack
from tests.maze.tables import random_history, with_traps_moved


@pytest.fixture(scope="module")
def history():
    return random_history()


def test_the_games_meet_every_kind_of_event(history):
    happened = {event["type"] for *_, played in history for event in played.events}
    expected = "shift swap rotate anchor release move power reshape trap disarm bonus reveal hurt drain "
    expected += "chest appear turn board"
    assert happened >= set(expected.split())


def test_invariants(history):
    for before, move, played in history:
        position = played.state.position
        tiles, figures = position.tiles, [player.cell for player in position.players]
        assert len(tiles) == len({tile.id for tile in tiles}) == CELLS
        assert {tile.sides for tile in tiles} <= set(SHAPES)
        assert [cell for cell, tile in enumerate(tiles) if tile.kind == "chest"] == [position.chest]
        assert sum(isinstance(tile, Trap) for tile in tiles) <= 4
        assert sum(isinstance(tile, Bonus) for tile in tiles) <= position.settings.max_bonuses
        assert len(set(figures)) == len(figures)
        assert position.finder is None or not position.locked
        if isinstance(move, BoardAction):
            assert figures == [player.cell for player in before.position.players]
            assert all(tiles[cell].id == before.position.tiles[cell].id for cell in figures)
        assert parse_move(str(move)) == move
        assert all(refusal(position, walk) is None for walk in routes(position).values())


def test_a_save_at_any_point_is_small_and_plays_on_identically(history):
    for before, move, played in history:
        saved = pack_state(before)
        assert len(saved) <= 200
        loaded = unpack(saved).state
        assert loaded == before
        assert play(loaded, move) == played
        if played.state.position.over:
            assert unpack(pack_state(played.state)).state == played.state


def test_events_alone_take_a_page_from_one_view_to_the_next(history):
    for before, move, played in history:
        if isinstance(move, NextBoard) and not before.position.settings.hunt:
            continue
        view = before.view()
        tiles = {
            tile.id: {"cell": cell, "sides": tile.sides, "kind": tile.kind}
            for cell, tile in enumerate(view.tiles)
        }
        figures = [player.cell for player in view.players]
        for event in json.loads(json.dumps(played.events)):
            for moved in event.get("moved", ()):
                tiles[moved["tile"]]["cell"] = moved["to"]
            match event:
                case {"type": "shift", "leaving": leaving, "entering": entering}:
                    del tiles[leaving["tile"]]
                    tiles[entering.pop("tile")] = entering
                case {"type": "move"}:
                    assert figures[event["seat"]] == event["from"]
                    figures[event["seat"]] = event["to"]
                case {"type": "appear"}:
                    tiles[event["emptied"]]["kind"], tiles[event["tile"]]["kind"] = "plain", "chest"
                case {"type": "reshape"}:
                    for change in event["tiles"]:
                        tiles[change["tile"]]["sides"] = change["sides"]
                case {"type": "trap" | "disarm" | "bonus" | "reveal"}:
                    tiles[event["tile"]]["kind"] = event["kind"] if event["type"] == "reveal" else "plain"
        view = played.state.view()
        assert figures == [player.cell for player in view.players]
        assert [tiles[tile.id] for tile in view.tiles] == [
            {"cell": cell, "sides": tile.sides, "kind": tile.kind} for cell, tile in enumerate(view.tiles)
        ]


def test_moving_hidden_traps_changes_no_view_option_or_preview(history):
    chance, differing = Chance("traps"), 0
    for game, move, played in history[::3]:
        other = with_traps_moved(game, chance)
        differing += other != game
        assert other.view() == game.view()
        assert preview(other.position, move) == preview(game.position, move)
        assert routes(other.position) == routes(game.position)
        assert legal_powers(other.position) == legal_powers(game.position)
        replayed = play(other, move)
        assert replayed.final == played.final
        if played.undoable:
            assert (replayed.events, replayed.state.view()) == (played.events, played.state.view())
    assert differing > len(history) // 12
