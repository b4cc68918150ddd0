"""The text that a link carries."""

import base64
import zlib
from functools import cache

from karczma.errors import Refusal
from karczma.resources import data_dir
from karczma.untrusted import Json, Untrusted, dump_json, parse_json

MAX_LINK_LENGTH = 16_000
MAX_UNPACKED_BYTES = 512 * 1024


def bytes_to_link(data: bytes) -> str:
    text = base64.urlsafe_b64encode(data).decode().rstrip("=")
    if len(text) > MAX_LINK_LENGTH:
        raise Refusal("link.too_long", limit=MAX_LINK_LENGTH)
    return text


def link_to_bytes(text: str) -> bytes:
    if len(text) > MAX_LINK_LENGTH:
        raise Refusal("link.too_long", limit=MAX_LINK_LENGTH)
    try:
        return base64.b64decode(text + "=" * (-len(text) % 4), altchars=b"-_", validate=True)
    except ValueError:
        raise Refusal("link.damaged") from None


@cache
def _usual_words() -> bytes:
    """What people's links tend to hold, which then takes almost no room. Links rest on it, so it never changes."""
    return (data_dir() / "link-words.txt").read_bytes()


def json_to_link(value: Json) -> str:
    data = dump_json(value).encode()
    if len(data) > MAX_UNPACKED_BYTES:
        raise Refusal("link.too_long", limit=MAX_LINK_LENGTH)
    packer = zlib.compressobj(9, zdict=_usual_words())
    return bytes_to_link(packer.compress(data) + packer.flush())


def link_to_json(text: str) -> Untrusted:
    unpacker = zlib.decompressobj(zdict=_usual_words())
    try:
        unpacked = unpacker.decompress(link_to_bytes(text), MAX_UNPACKED_BYTES).decode()
    except (zlib.error, UnicodeDecodeError):
        raise Refusal("link.damaged") from None
    if not unpacker.eof:
        raise Refusal("link.damaged")
    return parse_json(unpacked)
