"""Closing in, in all the games at once. It follows `fight.distance`."""

import numpy as np

from karczma.fight.distance import USUAL_GAIT, stride
from karczma.fight.fighters import Attack
from karczma.fight.simulation.draws import Flags, Numbers, grouped, places
from karczma.fight.simulation.games import Games
from karczma.fight.state import Participant

FAR = 1 << 30
# In metres, for a nearest foe who is at hand, in reach and out of reach: all that a plan needs to know.
GAPS = (0, 1, FAR)


def reach_of(attack: Attack) -> int:
    return (attack.range or FAR - 1) if attack.ranged else 0


def scattered(games: Games) -> Flags:
    """By game: not everyone who stands is in one place."""
    at, standing = games.grid(games.at), games.grid(games.standing)
    is_scattered: Flags = np.where(standing, at, FAR).min(axis=1) < np.where(standing, at, -FAR).max(axis=1)
    return is_scattered


def nearness(games: Games, cells: Numbers) -> Numbers:
    """Places in `GAPS`."""
    near = np.zeros(len(cells), dtype=np.int64)
    if not games.fight.distance:
        return near
    apart = places(scattered(games)[cells // games.width])
    for who, own in grouped(apart, cells[apart] % games.width):
        gaps = np.abs(_to_nearest(games, cells[own] // games.width, who))
        near[own] = (gaps > 0).astype(np.int64) + (gaps > _reach(games, cells[own]))
    return near


def run(games: Games, who: int, where: Numbers) -> None:
    cells = where * games.width + who
    offsets = _to_nearest(games, where, who)
    metres = np.minimum(np.abs(offsets), games.figure(cells, "stride", _stride))
    games.at[cells] += np.sign(offsets) * metres


def _stride(one: Participant) -> int:
    return 0 if one.has("held") else stride(one, USUAL_GAIT)


def _reach(games: Games, cells: Numbers) -> Numbers:
    return games.figure(cells, "reach", lambda one: reach_of(one.in_hand))


def _to_nearest(games: Games, where: Numbers, who: int) -> Numbers:
    """In metres, below 0 if that foe stands lower on the line."""
    at, foes = games.grid(games.at)[where], places(games.side != games.side[who])
    offsets = np.where(games.grid(games.standing)[where][:, foes], at[:, foes] - at[:, who, None], FAR)
    return offsets[np.arange(len(where)), np.abs(offsets).argmin(axis=1)]  # type: ignore[no-any-return]
