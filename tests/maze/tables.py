"""Positions laid out by hand, and random play."""

from functools import cache

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.maze.game import Game, Seat, new_game, play
from karczma.maze.grid import CELLS, CROSSROADS, SIDES, cell_name, distance
from karczma.maze.heroes import HEROES
from karczma.maze.legality import powers, refusal, routes
from karczma.maze.moves import SHIFTS, EndTurn, NextBoard, Rotate, Swap, parse_move
from karczma.maze.settings import LEVELS, Figures, HeadStart, Settings
from karczma.maze.tiles import TRICKS, Chest, Plain
from karczma.maze.turn import watched_cells

AT = {cell_name(cell): cell for cell in range(CELLS)}

# The rules are tested on figures of their own, so that tuning does not rewrite the tests.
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
    warrior=Figures(3, 2, 2, 3, 0),
    mage=Figures(2, 1, 2, 3, 2),
    thief=Figures(2, 2, 2, 3, 2),
    ninja=Figures(2, 2, 2, 3, 0),
    battle_mage=Figures(2, 2, 1, 3, 3),
    fairy=Figures(2, 2, 2, 3, 0),
)


def table(figures="warrior a1, mage k7", *, chest="f4", energy=4, chests_to_win=1, round=2, **tiles):
    """Crossroads everywhere, but for tiles given as `b1="ns"` (open sides), `c1="pit"` or `d1="ew boots"`."""
    placed = [entry.split() for entry in figures.split(",")]
    game = new_game("table", [Seat(hero) for hero, _ in placed], chests_to_win, FIXED)
    position = game.position
    position.chest, position.round = AT[chest], round
    position.tiles = [(Chest if cell == AT[chest] else Plain)(cell, CROSSROADS) for cell in range(CELLS)]
    kinds = {trick.kind: trick for trick in TRICKS}
    for name, words in tiles.items():
        tile = position.tiles[AT[name]]
        for word in words.split():
            if word in kinds:
                tile = kinds[word](tile.id, tile.sides)
            else:
                tile = tile.with_sides(sum(SIDES["nesw".index(letter)] for letter in word))
        position.tiles[AT[name]] = tile
    for player, (_, name) in zip(position.players, placed, strict=True):
        player.cell, player.energy = AT[name], energy
    return game


def after(game, moves):
    for text in moves.split(","):
        game = play(game, parse_move(text)).game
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
        moves += chance.shuffled(powers(view))[:1] * 2
    return chance.pick([*moves, EndTurn()])


def random_play(seed):
    """(game, move, played) for each move of a random match between random classes."""
    chance = Chance(seed, "random play")
    count = 2 + chance.below(3)
    seats = [Seat(chance.pick(list(HEROES)), chance.pick((None, *LEVELS))) for _ in range(count)]
    game = new_game(seed, seats, chance.die(3))
    while not game.position.over:
        move = random_move(game.view(), chance)
        played = play(game, move)
        yield game, move, played
        game = played.game


@cache
def random_history():
    return [step for seed in range(10) for step in random_play(seed)]


def with_traps_moved(game, chance):
    """The same game to every player's eye, with its hidden traps elsewhere."""
    view = game.view()
    hidden = [type(tile) for tile, seen in zip(game.position.tiles, view.tiles, strict=True) if tile != seen]
    watched = watched_cells(view)
    spots = [cell for cell, tile in enumerate(view.tiles) if tile.kind == "plain" and cell not in watched]
    # Near the player on turn, where a leak would matter most.
    spots = sorted(chance.shuffled(spots), key=lambda cell: distance(cell, view.player.cell))
    for trap, cell in zip(hidden, chance.shuffled(spots[:8]), strict=False):
        view.tiles[cell] = trap(view.tiles[cell].id, view.tiles[cell].sides)
    return Game(view, game.seed, game.draws)
