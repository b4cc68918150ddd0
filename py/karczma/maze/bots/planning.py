"""Plans a turn. Rough scores pick the openings, exact ones the walk, and looking ahead settles it."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import lru_cache

from karczma.dice.chance import Chance
from karczma.maze.board.tiles import Pit
from karczma.maze.bots.candidates import Openings, add_remote_powers, board_actions, contested
from karczma.maze.bots.judgement import ACTION, STEP, WIN, Judge, power_price, rough_scores
from karczma.maze.moves import EndTurn, Move, NextBoard, UsePower
from karczma.maze.rivals import LADDER, Style
from karczma.maze.rules.position import Position
from karczma.maze.search.bitboards import chest_cell
from karczma.maze.search.model import Node, Progress, Trail, imagine, moves_of, next_turn, with_pawn
from karczma.maze.search.walks import endings
from karczma.maze.search.wins import OutOfWork, WinSearch

# Boards flooded between two pauses.
_BATCH_SIZE = 500
_THREAT = 6 * STEP
_FOLLOW_UP = ((3, 3),)
# Positions that the search for a win may look at. Real turns need far fewer.
_WIN_SEARCH_LIMIT = 5000


_IMAGINED = Style(finalists=2, checks=3)

Ranked = list[tuple[int, Progress]]


def plan_turn(view: Position, level: str, chance: Chance) -> Generator[None, None, list[Move]]:
    if view.finder is not None:
        return [NextBoard()]
    if (view.acted or view.walked) and view.player.cooldown and not view.steps:
        return [EndTurn()]
    node, style = imagine(view), LADDER[level].style
    if style.checks and (trail := winning_trail(node)) is not None:
        return moves_of(trail)
    search = _Search(node, style, chance, view.suspects())
    ranked = yield from search.rank(node, style)
    if style.stages and ranked[0][0] < WIN // 2 and len(ranked) > 1:
        ranked = yield from search.look_ahead(node, ranked, style)
    _, ending = ranked[0]
    moves = moves_of(ending.trail)
    return moves if ending.pawns[node.seat].cell == chest_cell(ending.board) else [*moves, EndTurn()]


# A turn is planned again after each of its moves, and meets the same threats each time.
@lru_cache(maxsize=256)
def winning_trail(node: Node) -> Trail | None:
    """A way for the player on turn to take the chest now, if there is one that needs no luck."""
    try:
        return WinSearch(_WIN_SEARCH_LIMIT).first_win(node, turns=1)
    except OutOfWork:
        return None


def _best_first(ranked: Ranked) -> Ranked:
    return sorted(ranked, key=lambda entry: -entry[0])


@dataclass(slots=True)
class _Line:
    """An ending of this turn, and how far it has been played on."""

    score: int
    first: Progress
    node: Node
    ending: Progress
    turns: int = 0
    outlook: int = 0


class _Search:
    def __init__(self, root: Node, style: Style, chance: Chance, suspects: set[int]) -> None:
        self._judge = Judge(root.line_up, style.spite)
        self._chance = chance
        self._root, self._suspects = root, suspects if root.hero.is_harmed_by(Pit) else set()

    def rank(self, node: Node, style: Style) -> Generator[None, None, Ranked]:
        """Endings of this turn, best first."""
        ranked: Ranked = []
        for start in (yield from self._finalists(node, style)):
            effort = ACTION * len(start.trail)
            scored = [
                (
                    self._judge.score(ending.board, ending.pawns, node.seat) - effort - len(ending.trail),
                    ending,
                )
                for ending in endings(node, start)
            ]
            if self._suspects and node is self._root:
                scored = [(score - style.caution * self._risks(ending), ending) for score, ending in scored]
            ranked += _best_first(scored)[: 3 if node.may_act else None]
            yield
        ranked = _best_first(ranked)
        if ranked[0][0] > WIN // 2 or not style.checks or len(ranked) == 1:
            return ranked
        checked: Ranked = []
        safe = 0
        for score, ending in ranked[: style.checks]:
            threatened = self._hands_over_chest(node, ending)
            checked.append((score - _THREAT * threatened, ending))
            safe += not threatened
            yield
            if safe > (style.stages[0][0] if style.stages else 0):
                break
        return _best_first(checked)

    def _risks(self, ending: Progress) -> int:
        """Suspect tiles that it enters. Those that an action moves are judged again once it has been made."""
        entered = {item for item in ending.trail if isinstance(item, int)}
        entered.add(ending.pawns[self._root.seat].cell)
        return len(self._suspects & entered - {self._root.pawns[self._root.seat].cell})

    def _hands_over_chest(self, node: Node, ending: Progress) -> bool:
        for _ in range(len(node.pawns) - 1):
            node = next_turn(node, ending)
            if winning_trail(node) is not None:
                return True
            ending = node.start
        return False

    def _finalists(self, node: Node, style: Style) -> Generator[None, None, list[Progress]]:
        if not (node.may_act or node.hero.power.remote):
            return [node.start]
        focus = contested(node, style.sight)
        openings = board_actions(node, focus, style.span, 0 if style.hoards else node.pawns[node.seat].energy)
        if style.attention < 100:
            actions = range(1, len(openings.boards))
            openings = openings.only([0, *(i for i in actions if self._chance.below(100) < style.attention)])
        scores: list[int] = []
        yield from self._score_the_rest(node, openings, scores, style)
        plain, spent = len(scores), power_price(node)
        add_remote_powers(
            openings, node, focus, list({0: 0, **dict.fromkeys(self._pick(scores, style.finalists))})
        )
        yield from self._score_the_rest(node, openings, scores, style)
        scores[plain:] = [score - spent for score in scores[plain:]]

        pawn, starts = node.pawns[node.seat], []
        for index in dict.fromkeys([0, *self._pick(scores, style.finalists)]):
            moves = openings.moves[index]
            powered = bool(moves) and isinstance(moves[-1], UsePower)
            paid = pawn._replace(
                energy=pawn.energy - openings.prices[index],
                cooldown=node.stats.cooldown if powered else pawn.cooldown,
            )
            steps = node.steps_after_action if len(moves) > powered else node.steps
            pawns = with_pawn(node.pawns, node.seat, paid)
            starts.append(Progress(moves, openings.boards[index], pawns, steps, node.halted))
        return starts

    def _score_the_rest(
        self, node: Node, openings: Openings, scores: list[int], style: Style
    ) -> Generator[None, None, None]:
        if len(openings.boards) == 1:
            scores[:] = [0]
        for first in range(len(scores), len(openings.boards), _BATCH_SIZE):
            scores += rough_scores(node, openings, first, first + _BATCH_SIZE, style.spite)
            yield

    def _pick(self, scores: list[int], count: int) -> list[int]:
        """The best few. Equal scores mostly mean the same idea, so each score gets a limited share."""
        offset = self._chance.below(len(scores))
        order = [*range(offset, len(scores)), *range(offset)]
        order.sort(key=scores.__getitem__, reverse=True)
        share = max(2, count // 4)
        picked: list[int] = []
        for index in order:
            if len(picked) < share or scores[index] != scores[picked[-share]]:
                picked.append(index)
                if len(picked) == count:
                    break
        return picked

    def look_ahead(self, root: Node, ranked: Ranked, style: Style) -> Generator[None, None, Ranked]:
        """Play the best endings on, everyone making the move that looks best to them. Each stage drops the worst."""
        # A turn is searched afresh for each of its moves, and the first search has done the hard part.
        powered = root.pawns[root.seat].cooldown == root.stats.cooldown
        stages = style.stages if root.may_act and not powered else _FOLLOW_UP
        lines = [_Line(score // 2, ending, root, ending) for score, ending in ranked]
        for width, depth in stages:
            del lines[width:]
            for line in lines:
                yield from self._play_on(line, depth)
            lines.sort(key=lambda line: -line.score)
        return [(line.score, line.first) for line in lines]

    def _play_on(self, line: _Line, depth: int) -> Generator[None, None, None]:
        while line.turns < depth and abs(line.outlook) != WIN:
            line.node, line.turns = next_turn(line.node, line.ending), line.turns + 1
            _, line.ending = (yield from self.rank(line.node, _IMAGINED))[0]
            line.outlook = self._judge.score(line.ending.board, line.ending.pawns, self._root.seat)
        # A win that is only played out is a guess: worth less the further off it is.
        won = abs(line.outlook) == WIN
        line.score += line.outlook // WIN * (20 - 2 * line.turns) * STEP if won else line.outlook
