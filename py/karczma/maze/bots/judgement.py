"""How good a position is, in units of about one step."""

from karczma.maze.bots.bitboards import ALL_CELLS, BOOTS, LAYOUT, around, between, chest_cell
from karczma.maze.bots.flood import MAX_COST, Batch, Hop
from karczma.maze.bots.model import Node, Pawn, Pawns, Table
from karczma.maze.bots.openings import OPENING_SHAPES, Openings, add_twists, board_actions, occupied
from karczma.maze.grid import distance
from karczma.maze.settings import Figures

# Whole hundredths of a step, so that every platform ranks moves alike.
STEP = 100
WIN = 1000 * STEP
ENERGY = 45
ACTION = 5
POWER = 80
WOUND = 120
# The burden of each cost to the chest. The last steps weigh most.
BURDEN = tuple(sum(10 * STEP // (step + 4) for step in range(cost)) for cost in range(MAX_COST + 2))


def _recharge(cooldown: int, figures: Figures) -> int:
    """What it costs to be waiting for the power. One that is back next turn is as good as ready."""
    return POWER * max(0, cooldown - 1) // figures.cooldown


def power_price(node: Node) -> int:
    figures = node.table.figures[node.seat]
    return 1 + _recharge(figures.cooldown, figures)


def _launch(table: Table, seat: int, pawn: Pawn) -> int:
    """Where the figure's power could put it at the start of its next turn, whatever the walls."""
    power = table.heroes[seat].power
    if pawn.cooldown > 1 or power not in ("blink", "vault", "smash"):
        return 0
    return around(pawn.cell, table.figures[seat].power if power == "blink" else 1)


class Judge:
    """Scores the endings of one search. It floods each distinct layout of walls once."""

    def __init__(self, table: Table, spite: int) -> None:
        self._table = table
        self._spite = spite
        self._rings: dict[int, list[int]] = {}
        self._standings: dict[tuple[int, int, Pawn], int] = {}

    def score(self, board: int, pawns: Pawns, seat: int) -> int:
        layout = board & LAYOUT
        standings = [self._standing(layout, each, pawn) for each, pawn in enumerate(pawns)]
        own = standings.pop(seat)
        if own == WIN:
            return WIN
        leader = max(standings)
        if leader == WIN:
            return -WIN
        field = (3 * leader + sum(standings) // len(standings)) // 4
        return own - field * self._spite // 100

    def _standing(self, layout: int, seat: int, pawn: Pawn) -> int:
        key = (layout, seat, pawn)
        if key not in self._standings:
            self._standings[key] = self._assess(layout, seat, pawn)
        return self._standings[key]

    def _assess(self, layout: int, seat: int, pawn: Pawn) -> int:
        if layout not in self._rings:
            self._rings[layout] = list(Batch([layout]).rings())
        rings, figures = self._rings[layout], self._table.figures[seat]
        here = 1 << pawn.cell
        if here == rings[0]:
            return WIN
        launch = _launch(self._table, seat, pawn) & ~rings[0]
        cost = 1
        while cost < MAX_COST and not (rings[cost] & here or rings[cost - 1] & launch):
            cost += 1
        return (
            ENERGY * min(pawn.energy, self._table.settings.max_energy - 1)
            - BURDEN[cost]
            - _recharge(pawn.cooldown, figures)
            - WOUND * (figures.health - pawn.health)
            - STEP * self._table.settings.steps * pawn.stuck
        )


def _reach(node: Node, batch: Batch, steps: int) -> tuple[int, int]:
    """Where the player on turn can end up on each board: without the power, and with it."""
    hero, pawn = node.table.heroes[node.seat], node.pawns[node.seat]
    reach, boots = node.table.figures[node.seat].power, node.table.settings.boots_steps
    start = batch.lanes << pawn.cell
    room = batch.cells if hero.passes_figures else (ALL_CELLS ^ occupied(node)) * batch.lanes | start
    off_chest = batch.cells ^ batch.chest

    def blink(cells: int) -> int:
        for _ in range(reach):
            cells = batch.spread(cells)
        return cells & off_chest

    def vault(cells: int) -> int:
        return batch.spread(cells) & off_chest

    hop: Hop | None = None if pawn.cooldown else {"blink": blink, "vault": vault}.get(hero.power)
    walked, powered = batch.reach(start, steps, boots, room, hop)
    if pawn.cooldown or node.halted:
        return walked, powered
    if hero.power == "sprint":
        powered, _ = batch.reach(start, steps + reach, boots, room, None)
    elif hero.power == "smash" and steps:
        # Walking through the broken wall takes one of the steps.
        powered |= batch.reach(start, steps - 1, boots, room, batch.spread)[1]
    return walked, powered


def rough_scores(node: Node, openings: Openings, first: int, last: int, spite: int) -> list[int]:
    """Rank a run of openings by one flood each, heeding no trap and no detail of the walk."""
    batch = Batch(openings.boards[first:last])
    walked, powered = _reach(node, batch, node.steps_after_action)
    leaders = launches = 0
    for seat, pawn in enumerate(node.pawns):
        if seat != node.seat:
            leaders |= 1 << pawn.cell
            launches |= _launch(node.table, seat, pawn)
    groups = [walked, (leaders | launches) * batch.lanes & ~batch.chest]
    if powered != walked:
        groups.append(powered)
    on_foot, rivals, *with_power = batch.costs(groups)
    own = [WIN, *(-burden for burden in BURDEN[1:])]
    hindrance = [burden * spite // 100 for burden in BURDEN[bool(launches) :]]
    spent = power_price(node)
    columns = (on_foot, with_power[0] if with_power else on_foot, rivals, openings.prices[first:last])
    return [
        (own[walk] if walk == power else own[power] - spent) + hindrance[rival] - ENERGY * price
        for walk, power, rival, price in zip(*columns, strict=True)
    ]


def can_win(node: Node) -> bool:
    """Can the player on turn take the chest now? A quick look, which may miss an outlandish way."""
    pawn, chest = node.pawns[node.seat], chest_cell(node.board)
    settings, figures = node.table.settings, node.table.figures[node.seat]
    stride = node.steps + (0 if pawn.cooldown else max(1, figures.power))
    if node.board >> BOOTS & ALL_CELLS:
        stride += settings.boots_steps
    if not node.steps or distance(pawn.cell, chest) > stride + (not node.anchored):
        return False
    focus = between(pawn.cell, chest) & around(chest, stride) & around(pawn.cell, stride + 1)
    unchanged = Openings([()], [node.board], [0])
    add_twists(unchanged, node, focus, [0])
    if _reaches_chest(node, unchanged, node.steps):
        return True
    openings = board_actions(node, focus, span=3, shapes=OPENING_SHAPES)
    return _reaches_chest(node, openings, node.steps_after_action)


def _reaches_chest(node: Node, openings: Openings, steps: int) -> bool:
    batch = Batch(openings.boards)
    return bool(_reach(node, batch, steps)[1] & batch.chest)
