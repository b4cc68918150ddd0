"""Wood and paper grain as small tiling PNGs. SVG filters would redraw them at every scroll."""

import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

from karczma.dice.chance import Chance
from karczma.sitebuild.cache import Files, cached_folder, read_folder, write_folder

Field = Callable[[float, float], float]

SHADES = 32


def textures() -> Files:
    def fill(folder: Path) -> None:
        write_folder(
            folder, {"wood.png": _png(768, 448, _wood(), 120), "grain.png": _png(192, 192, _grain(), 13)}
        )

    return read_folder(
        cached_folder("textures", {"recipe": Path(__file__).read_bytes()}, fill), prefix="art/"
    )


def _noise(label: str, columns: int, rows: int) -> Field:
    """Smooth values from -1 to 1 over the unit square, wrapping at its edges."""
    chance = Chance("texture", label)
    grid = [[chance.fraction() * 2 - 1 for _ in range(columns)] for _ in range(rows)]

    def sample(x: float, y: float) -> float:
        (column, across), (row, down) = divmod(x * columns, 1), divmod(y * rows, 1)
        across, down = across * across * (3 - 2 * across), down * down * (3 - 2 * down)
        left, right = int(column) % columns, int(column + 1) % columns
        upper, lower = grid[int(row) % rows], grid[int(row + 1) % rows]
        top = upper[left] + (upper[right] - upper[left]) * across
        return top + (lower[left] + (lower[right] - lower[left]) * across - top) * down

    return sample


def _wood() -> Field:
    sweep, fibres, pores = _noise("sweep", 3, 9), _noise("fibres", 5, 150), _noise("pores", 48, 300)
    plank_tones = (0.05, -0.12, 0.12, -0.04)

    def shade(x: float, y: float) -> float:
        plank, depth = divmod(y * len(plank_tones), 1)
        if depth < 0.035:
            return -1 if depth < 0.022 else 0.35
        x += plank * 0.37
        bend = sweep(x, y + plank * 0.21)
        rings = math.sin((y * 34 + bend * 2.6) * math.tau)
        figure = 0.11 * rings + 0.24 * fibres(x, y + bend * 0.02) + 0.13 * pores(x, y) + 0.1 * bend
        return figure + plank_tones[int(plank)] - 0.3 * depth**10 - 0.12

    return shade


def _grain() -> Field:
    blots, specks = _noise("blots", 14, 14), _noise("specks", 128, 128)
    return lambda x, y: 0.2 * blots(x, y) + 0.8 * specks(x, y)


def _png(width: int, height: int, field: Field, strength: int) -> bytes:
    """A translucent layer: black where the field is negative, pale amber where it is positive."""
    levels = [2 * index / (SHADES - 1) - 1 for index in range(SHADES)]
    pixels = bytearray()
    for y in range(height):
        row = (max(-1.0, min(1.0, field(x / width, y / height))) for x in range(width))
        pixels += bytes([0, *(round((value + 1) / 2 * (SHADES - 1)) for value in row)])
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE": b"".join(b"\x1e\x0c\x00" if level < 0 else b"\xff\xc8\x8c" for level in levels),
        b"tRNS": bytes(round(strength * (-level if level < 0 else level * 0.45)) for level in levels),
        b"IDAT": zlib.compress(pixels, 9),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )
