"""Text files as Polish users save them."""

import codecs
import re
from functools import cache

from karczma.characters.files.documents import document_kind
from karczma.errors import Refusal

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_POLISH = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"
# Polish DOS before code page 852. Python has no codec for it.
_MAZOVIA = "mazovia"
_MAZOVIA_BYTES = b"\x86\x8d\x91\x92\xa4\xa2\x9e\xa6\xa7\x8f\x95\x90\x9c\xa5\xa3\x98\xa0\xa1"
# The format's own comes first, and wins a tie.
_LEGACY = ("cp1250", "iso8859_2", "cp852", "mac_latin2", _MAZOVIA)
_SAMPLE_BYTES = 20_000

_POLISH_LETTER = re.compile(f"[{_POLISH}]")
_UNLIKELY = re.compile(
    rf"[^\0-\x7f{_POLISH}„”“’–—…•\xa0─═]"
    r"|(?<=[a-ząćęłńóśźż])[ĄĆĘŁŃÓŚŹŻ]|(?<=[A-Z]{2})[ąćęłńóśźż]|(?<=\w)[„”“…•─═](?=\w)"
    r"|(?i:(?<![b-df-np-tv-zćłśźż])[ąę]|[ąęó](?=[aeiouy])|\bń|[ćńśź](?=[aeiouyąęó]))"
)
_LIFE_LABEL = re.compile(r"(?i)\bżyw")
_UTF8_LETTER = re.compile(b"(" + b"|".join(letter.encode() for letter in f"{_POLISH}„”–—…\ufeff") + b")")
_WRONGLY_OPENED = re.compile(r"[ÃĂÄÅĹ][^\0-\x7f]|[³¹¿£¯œŒŸ]")
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f]")


@cache
def _mazovia_letters() -> str:
    polish = dict(zip(_MAZOVIA_BYTES, _POLISH, strict=True))
    return "".join(polish.get(byte, letter) for byte, letter in enumerate(bytes(range(256)).decode("cp437")))


def _decode(data: bytes, encoding: str) -> str:
    if encoding == _MAZOVIA:
        return data.decode("latin-1").translate(_mazovia_letters())
    return data.decode(encoding, "replace")


def _encode(text: str, encoding: str, errors: str = "replace") -> bytes:
    if encoding == _MAZOVIA:
        return codecs.charmap_encode(text, errors, codecs.charmap_build(_mazovia_letters()))[0]
    return text.encode(encoding, errors)


def _likelihood(text: str) -> int:
    """How much its letters outside ASCII look like Polish."""
    known = len(_POLISH_LETTER.findall(text)) + 3 * bool(_LIFE_LABEL.search(text))
    return known - 2 * len(_UNLIKELY.findall(text))


def _is_utf8(data: bytes) -> bool:
    try:
        foreign = {letter for letter in set(data.decode()) if not letter.isascii()}
    except UnicodeDecodeError:
        return False
    # `ÓŁ` and `ÓŻ` in Windows-1250 are valid UTF-8 too, for rare Cyrillic letters.
    return not foreign or not foreign <= set("ӣӯӌӏ")


def _unicode_encoding(data: bytes) -> str | None:
    """UTF-8 also for a file that is so only in part."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[start::2].count(0) > len(data) // 4 > data[1 - start :: 2].count(0):
            return encoding
    return "utf-8" if _is_utf8(data) or _UTF8_LETTER.search(data) else None


def _legacy_encodings(data: bytes) -> list[str]:
    """The likeliest one, or several that are equally so."""
    scores = {encoding: _likelihood(_decode(data[:_SAMPLE_BYTES], encoding)) for encoding in _LEGACY}
    return [encoding for encoding, score in scores.items() if score == max(scores.values())]


def detect_encoding(data: bytes) -> str:
    return _unicode_encoding(data) or _legacy_encodings(data)[0]


def _decode_mixed(data: bytes) -> str:
    """UTF-8 with parts from an older editor, as when two people have added to one file."""
    lines = data.splitlines(keepends=True)
    older = b"".join(_UTF8_LETTER.sub(b"a", line) for line in lines if not _is_utf8(line))
    legacy = _legacy_encodings(older)[0]
    pieces = (piece for line in lines for piece in ([line] if _is_utf8(line) else _UTF8_LETTER.split(line)))
    return "".join(piece.decode() if _is_utf8(piece) else _decode(piece, legacy) for piece in pieces)


def _repaired(text: str) -> str:
    """A file that was opened in the wrong encoding and saved again has `PĂłĹ‚elf` or `Pó³elf` for `Półelf`."""
    readings = [text]
    for opened_as, was in (("cp1250", "utf-8"), ("cp1252", "utf-8"), ("cp1252", "cp1250")):
        # Windows shows a byte that its code page lacks as the control character of that number.
        data = b"".join(_encode(letter, opened_as, "ignore") or _encode(letter, "latin-1") for letter in text)
        reading = _decode(data, was)
        if "\ufffd" not in reading and reading.count("?") == text.count("?"):
            readings.append(reading)
    return max(readings, key=_likelihood)


def decode_text(data: bytes) -> str:
    """A byte that means nothing in the file's encoding becomes U+FFFD."""
    encoding = detect_encoding(data)
    text = _decode_mixed(data) if encoding == "utf-8" and not _is_utf8(data) else _decode(data, encoding)
    text = text.removeprefix("\ufeff")
    is_suspect = encoding not in _LEGACY and len(text) <= _SAMPLE_BYTES and _WRONGLY_OPENED.search(text)
    return _repaired(text) if is_suspect else text


def is_guesswork(data: bytes) -> bool:
    """Whether its Polish letters could as well be other ones."""
    if _unicode_encoding(data):
        return False
    likeliest = _legacy_encodings(data)
    return likeliest[0] != _LEGACY[0] and len({_decode(data, encoding) for encoding in likeliest}) > 1


def append_text(existing: bytes, text: str) -> tuple[bytes, int]:
    """The file with the text after a blank line, in its own encoding and line ends.

    Also counts the letters that its encoding lacks, which are written as `?`.
    """
    encoding = detect_encoding(existing)
    before = _decode(existing, encoding).removeprefix("\ufeff")
    for _ in range(len(before) - len(before.rstrip("\x1a"))):
        existing = existing.removesuffix(_encode("\x1a", encoding))
    before = before.rstrip("\x1a")
    if CONTROL.search(before) or document_kind(existing) or before.startswith('{"format":"karczma"'):
        raise Refusal("npc.append_not_text")
    line_end = found[0] if (found := re.search("\r\n|\r|\n", before)) else "\r\n"
    gap = 2 if before else 0
    while gap and before.endswith(line_end):
        before, gap = before.removesuffix(line_end), gap - 1
    lost = sum(text.count(letter) for letter in set(text) if not _encode(letter, encoding, "ignore"))
    return existing + _encode(("\n" * gap + text).replace("\n", line_end), encoding), lost
