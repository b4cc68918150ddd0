"""Files that are not plain text, told by their first bytes so that a refusal can name them."""

import re

_SIGNATURES = {
    "rtf": rb"(?:\xef\xbb\xbf)?\s{0,20}\{\\rtf",
    "pdf": rb"%PDF-",
    "html": rb"(?i)(?:\xef\xbb\xbf)?\s{0,20}<(?:!doctype html|html)",
    "picture": rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP|II\*\0|MM\0\*"
    rb"|....ftyp(?:hei[cx]|mif1|avif)|(?:<\?xml[^>]{0,100}>\s{0,20})?<svg",
}
# No text file holds these.
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f]")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# What a container holds, by the names of its parts.
_PARTS = {
    "word": (b"word/", b"opendocument.text", "WordDocument".encode("utf-16-le")),
    "spreadsheet": (b"xl/workbook", b"opendocument.spreadsheet", "Workbook".encode("utf-16-le")),
}


def document_kind(data: bytes) -> str | None:
    """`rtf`, `pdf`, `html`, `picture`, `word`, `spreadsheet` or `archive`; None for anything else."""
    if data.startswith((_ZIP, _OLD_OFFICE)):
        kinds = (kind for kind, parts in _PARTS.items() if any(part in data for part in parts))
        return next(kinds, "archive" if data.startswith(_ZIP) else "word")
    return next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, data)), None)
