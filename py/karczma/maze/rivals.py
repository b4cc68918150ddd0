"""The ladder of bots: how each thinks, and how strong that makes it."""

from typing import NamedTuple


class Style(NamedTuple):
    """Every figure bounds work; none is a time. The defaults are the normal bot's."""

    # How far round the figures and the chest it looks for tiles to change, and its largest rotation.
    sight: int = 3
    span: int = 3
    # The percentage of openings that it notices.
    attention: int = 100
    # A rival's setback counts for this percentage of its own gain.
    spite: int = 100
    # Hundredths of a step that it would give to keep off a tile that the omens point to.
    caution: int = 60
    # It never pays energy for a swap or a rotation, unless that takes the chest.
    hoards: bool = False
    # Openings whose walks are worked out, and endings checked for handing a rival the chest.
    # With no checks it does not search for its own win either.
    finalists: int = 4
    checks: int = 4
    # Each stage plays so many of the best endings on, until so many turns have passed.
    stages: tuple[tuple[int, int], ...] = ()


class Rival(NamedTuple):
    # On Elo's scale, from its games against its neighbours.
    rating: int
    style: Style


# From the weakest up.
LADDER = {
    "goose": Rival(545, Style(sight=2, span=2, attention=6, spite=0, caution=0, finalists=1, checks=0)),
    "easy": Rival(700, Style(sight=2, span=2, attention=15, spite=25, caution=0, finalists=1, checks=0)),
    "runner": Rival(815, Style(sight=2, attention=40, spite=0, caution=0, finalists=2, checks=0)),
    "imp": Rival(900, Style(attention=35, spite=160, finalists=2, checks=1)),
    "miser": Rival(985, Style(hoards=True, caution=150, finalists=4, checks=3)),
    "normal": Rival(1090, Style()),
    "fox": Rival(1300, Style(finalists=6, checks=6, stages=((3, 2),))),
    "hard": Rival(1435, Style(sight=4, span=4, finalists=14, checks=20, stages=((8, 3),))),
    "dragon": Rival(1480, Style(sight=4, span=5, finalists=28, checks=40, stages=((24, 1), (12, 3), (5, 6)))),
}
