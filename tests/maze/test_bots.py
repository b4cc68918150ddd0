"""The bots, and that the game they imagine is the real one."""

from heapq import heappop, heappush

import pytest

from karczma.dice.chance import Chance
from karczma.maze.board.grid import OPPOSITE, neighbours
from karczma.maze.bots import decide, plan, play_out
from karczma.maze.bots.candidates import add_remote_powers, board_actions
from karczma.maze.bots.flood import MAX_COST, REPAIR_COST, Batch
from karczma.maze.heroes.classes import HEROES
from karczma.maze.moves import SHIFTS, EndTurn, Shift, UsePower
from karczma.maze.rules.legality import refusal
from karczma.maze.rules.state import Seat, new_state, play, preview
from karczma.maze.saves.packing import pack_state, unpack
from karczma.maze.search.bitboards import ALL_CELLS, encode
from karczma.maze.search.model import imagine, moves_of, next_turn
from karczma.maze.search.walks import endings
from tests.maze.tables import after, random_history, table, with_traps_moved


@pytest.fixture(scope="module")
def games():
    return [game for game, _, _ in random_history() if game.position.finder is None]


def take_turn(game, level):
    seat = game.position.seat
    while game.position.seat == seat and not game.position.over:
        game = play(game, decide(game, level)).state
    return game


def cost_by_dijkstra(position, start):
    """Steps, and repairs of the tiles on the way: a state is a cell and whether its tile was replaced."""
    queue, done = [(0, start, False)], set()
    while queue:
        cost, cell, replaced = heappop(queue)
        if cell == position.chest:
            return min(cost, MAX_COST)
        if (cell, replaced) in done:
            continue
        done.add((cell, replaced))
        for other, side in neighbours(cell).items():
            if replaced or position.tiles[cell].sides & side:
                if position.tiles[other].sides & OPPOSITE[side]:
                    heappush(queue, (cost + 1, other, False))
                if other != position.chest:
                    heappush(queue, (cost + 1 + REPAIR_COST, other, True))
    return MAX_COST


def test_one_flood_over_many_boards_agrees_with_dijkstra_on_each(games):
    positions = [game.position for game in games[::40]]
    batch, starts = Batch([encode(position.tiles) for position in positions]), (0, 10, 27, 38, 44, 76)
    assert [list(costs) for costs in batch.costs([batch.lanes << start for start in starts])] == [
        [cost_by_dijkstra(position, start) for position in positions] for start in starts
    ]


def test_imagined_actions_are_legal_and_leave_the_real_board(games):
    chance, checked = Chance("actions"), set()
    for view in [game.view() for game in games[::25]]:
        node = imagine(view)
        openings = board_actions(node, ALL_CELLS, 4, view.player.energy)
        shifts = [
            index for index, moves in enumerate(openings.moves) if moves and isinstance(moves[0], Shift)
        ]
        assert {openings.moves[index][0] for index in shifts} == {
            s for s in SHIFTS if refusal(view, s) is None
        }
        add_remote_powers(openings, node, ALL_CELLS, [0])
        for index in shifts + [chance.below(len(openings.moves)) for _ in range(10)]:
            for move in openings.moves[index]:
                real = preview(view, move).position
                assert encode([tile.seen() for tile in real.tiles]) == openings.boards[index]
                assert view.player.energy - real.player.energy == openings.prices[index]
                checked.add(type(move).__name__)
    assert checked == {"Shift", "Swap", "Rotate", "UsePower"}


def test_imagined_walks_and_powers_are_legal_and_lead_to_the_real_next_turn(games):
    chance, used = Chance("endings"), set()
    for view in [game.view() for game in games[::7] if game.position.round < 39]:
        node = imagine(view)
        found = list(endings(node, node.start))
        for ending in chance.shuffled(found)[:3]:
            real = view
            for move in moves_of(ending.trail):
                used |= {view.player.hero.power.name} if isinstance(move, UsePower) else set()
                real = preview(real, move).position
            if real.finder is None:
                real = preview(real, EndTurn()).position
                assert imagine(real) == next_turn(node, ending)
    assert used == {"smash", "blink", "sprint", "vault", "shockwave"}


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("figures", "energy", "tiles"),
    [
        ("thief d4", 0, {"e4": "ew"}),
        ("warrior e4", 0, {"f4": "ns", "e4": "sw", "e5": "ew", "d4": "ns"}),
        ("mage b4", 0, {"b4": "ns"}),
        ("thief b4", 0, {}),
        ("ninja c4", 0, {"c4": "ns"}),
        ("fairy d4", 0, {"e4": "ns"}),
        ("battle-mage d4", 1, {"d4": "ne", "e4": "ns"}),
        ("warrior c4", 2, {"d4": "ns", "h1": "boots"}),
    ],
)
def test_a_bot_takes_a_win_that_is_there(level, figures, energy, tiles):
    assert take_turn(table(f"{figures}, mage k7", energy=energy, **tiles), level).position.winner == 0


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_stops_a_rival_who_is_about_to_win(level):
    game = table("warrior a1, fairy h4", energy=0)
    assert take_turn(after(game, "end"), "hard").position.winner == 1
    assert take_turn(take_turn(game, level), "hard").position.winner is None


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_walks_round_a_revealed_trap(level):
    game = after(table("thief e2, warrior d3", energy=0, e3="portal"), "walk e1, end")
    assert [tile.kind for tile in take_turn(game, level).view().tiles].count("portal") == 1


@pytest.mark.parametrize(("level", "every"), [("easy", 20), ("normal", 30), ("hard", 400)])
def test_moving_hidden_traps_never_changes_a_choice(games, level, every):
    chance = Chance("traps")
    for game in games[::every]:
        move = decide(game, level)
        assert refusal(game.position, move) is None
        assert decide(with_traps_moved(game, chance), level) == move


def test_a_seed_replays_and_a_loaded_game_goes_on_the_same():
    seats = [Seat("fairy", "normal"), Seat("thief", "easy"), Seat("battle-mage", "normal")]
    course = list(play_out(new_state("replay", seats, chests_to_win=2)))
    assert course[-1].state.position.board > 0
    for middle in (5, len(course) - 9):
        assert list(play_out(unpack(pack_state(course[middle].state)).state)) == course[middle + 1 :]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_use_every_action_and_power(level):
    unused = {"shift", "swap", "rotate", *(hero.power.name for hero in HEROES.values())}
    for seed in range(20):
        seats = [Seat(hero, level) for hero in Chance(seed).shuffled(HEROES)[:3]]
        for played in play_out(new_state(seed, seats)) if unused else ():
            unused -= {event.get("power", event["type"]) for event in played.events}
    assert not unused


def test_a_hard_search_pauses_often():
    assert sum(1 for _ in plan(table(), "hard")) > 50
