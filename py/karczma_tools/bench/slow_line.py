"""A host at the far end of a simulated 20 Mbit/s line."""

import gzip
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.browser.harness import Host

BYTES_PER_SECOND = 20_000_000 / 8
DELAY_SECONDS = 0.02
PIECE_BYTES = 16_384


@cache
def compressed(path):
    return gzip.compress(path.read_bytes(), 6)


def file_at(root, address):
    path = Path(root) / address.lstrip("/")
    return path / "index.html" if path.is_dir() else path


@contextmanager
def slow_host(root):
    """It compresses, and all its connections share one line."""
    host, line, free_at = Host(root), threading.Lock(), [0.0]

    def send(handler):
        path = file_at(root, handler.path)
        body = compressed(path)
        time.sleep(DELAY_SECONDS)
        handler.send_response(200)
        handler.send_header("Content-Type", handler.guess_type(path))
        handler.send_header("Content-Encoding", "gzip")
        handler.send_header("Content-Length", str(len(body)))
        handler.end_headers()
        for start in range(0, len(body), PIECE_BYTES):
            piece = body[start : start + PIECE_BYTES]
            with line:
                due = free_at[0] = max(free_at[0], time.monotonic()) + len(piece) / BYTES_PER_SECOND
            time.sleep(max(0, due - time.monotonic()))
            handler.wfile.write(piece)

    for path in Path(root).rglob("*"):
        if path.is_file():
            compressed(path)
    host.faults = {"": send}
    yield host
    host.stop()
