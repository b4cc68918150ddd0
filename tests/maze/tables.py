"""Positions laid out by hand, and random play."""

from functools import cache

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.maze.board.grid import CELL_BY_NAME, CELLS, cell_name, distance
from karczma.maze.heroes.classes import HEROES
from karczma.maze.moves import SHIFTS, EndTurn, NextBoard, Rotate, Swap, parse_move
from karczma.maze.rules.building import build_position
from karczma.maze.rules.legality import legal_powers, refusal, routes
from karczma.maze.rules.state import GameState, Seat, new_state, play
from karczma.maze.settings import DEFAULT_SETTINGS, HUNT_SETTINGS, LEVELS, HeadStart, HeroStats, Settings

AT = CELL_BY_NAME

# The rules are tested on figures of their own, so that tuning does not rewrite the tests. Saved games and published
# puzzles are played by those of `FIXED`, and new games by those of `TODAY`.
FIXED = Settings(
    steps=2,
    action_steps=1,
    energy_gain=1,
    max_energy=4,
    max_bonuses=4,
    boots_steps=2,
    crystal_energy=2,
    spikes_damage=1,
    shockwave_damage=1,
    thief_sight=2,
    unlock_round=2,
    crumble_round=12,
    draw_round=40,
    head_starts=tuple((HeadStart(),) * count for count in (2, 3, 4)),
    trick_percent=15,
    max_traps=4,
    sit_clockwise=False,
    four_anticlockwise=False,
    fair_chest=False,
    no_way_back=False,
    omens=False,
    portal_crosses=False,
    wounds=True,
    heroes={
        "warrior": HeroStats(3, 2, 2, 3, 0),
        "mage": HeroStats(2, 1, 2, 3, 2),
        "thief": HeroStats(2, 2, 2, 3, 2),
        "ninja": HeroStats(2, 2, 2, 3, 0),
        "battle-mage": HeroStats(2, 2, 1, 3, 3),
        "fairy": HeroStats(2, 2, 2, 3, 0),
    },
)
TODAY = FIXED._replace(
    fair_chest=True, no_way_back=True, omens=True, portal_crosses=True, wounds=False, unlock_round=1
)


def table(
    figures="warrior a1, mage k7", *, chest="f4", energy=4, chests_to_win=1, round=2, settings=FIXED, **tiles
):
    """Crossroads everywhere, but for tiles given as `b1="ns"` (open sides), `c1="pit"` or `d1="ew boots"`."""
    position = build_position(
        figures,
        chest=chest,
        tiles=tiles,
        settings=settings,
        energy=energy,
        in_round=round,
        chests_to_win=chests_to_win,
    )
    return GameState(position, seed=1)


def after(game, moves):
    for text in moves.split(","):
        game = play(game, parse_move(text)).state
    return game


def events(game, move):
    return play(game, parse_move(move)).events


def refused(game, move):
    """The code of the refusal without its prefix, or None for a legal move."""
    try:
        play(game, parse_move(move))
    except Refusal as reason:
        return reason.code.removeprefix("maze.")
    return None


def where(game, seat=0):
    return cell_name(game.position.players[seat].cell)


def random_move(view, chance):
    if view.finder is not None:
        return NextBoard()
    one, other = chance.below(CELLS), chance.below(CELLS)
    actions = [chance.pick(SHIFTS), Swap(one, other), Rotate(one, other, chance.below(2) == 0)]
    walks = sorted(routes(view).items(), key=lambda route: distance(route[0], view.chest))
    moves = [move for move in actions if refusal(view, move) is None]
    # Leaning towards the chest makes figures meet, and matches reach their later boards.
    moves += [walk for _, walk in walks[:1] * 2 + chance.shuffled(walks)[:1]]
    if chance.below(3) == 0:
        moves += chance.shuffled(legal_powers(view))[:1] * 2
    return chance.pick([*moves, EndTurn()])


def random_play(seed):
    """(game, move, played) for each move of a random match between random classes."""
    chance = Chance(seed, "random play")
    count = 2 + chance.below(3)
    seats = [Seat(chance.pick(list(HEROES)), chance.pick((None, *LEVELS))) for _ in range(count)]
    game = new_state(seed, seats, chance.die(3), (DEFAULT_SETTINGS, FIXED, HUNT_SETTINGS)[seed % 3])
    while not game.position.over:
        move = random_move(game.view(), chance)
        played = play(game, move)
        yield game, move, played
        game = played.state


@cache
def random_history():
    return [step for seed in range(2, 12) for step in random_play(seed)]


def with_traps_moved(game, chance):
    """The same game to every player's eye, with its hidden traps elsewhere, or of other kinds."""
    view = game.view()
    hidden = [type(tile) for tile, seen in zip(game.position.tiles, view.tiles, strict=True) if tile != seen]
    watched = view.watched_cells()
    spots = [cell for cell, tile in enumerate(view.tiles) if tile.kind == "plain" and cell not in watched]
    # Near the player on turn, where a leak would matter most.
    spots = sorted(chance.shuffled(spots), key=lambda cell: distance(cell, view.player.cell))[:8]
    if view.settings.omens:
        spots = sorted(view.suspects())
    for _ in range(30):
        other = view.copy()
        other.omens = frozenset()
        for trap, cell in zip(chance.shuffled(hidden), chance.shuffled(spots), strict=False):
            other.tiles[cell] = trap(view.tiles[cell].id, view.tiles[cell].sides)
        if other.seen() == view:
            return GameState(other, game.seed, game.draws)
    return game
