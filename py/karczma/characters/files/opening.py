"""A user's own file, which should hold a race or a profession."""

import re

from karczma.characters.bundled import race_names
from karczma.characters.files.documents import document_kind
from karczma.characters.files.reader import LIKE, LINE_END, Notice, Reading, read_text
from karczma.characters.folding import fold
from karczma.characters.templates import Race
from karczma.errors import Refusal
from karczma.plain_text import decode_text

MAX_FILE_KILOBYTES = 256

_OWN_TABLE = re.compile(r'"?(?:Imię|Name)"?[;,\t]"?(?:Rasa|Race)"?[;,\t]"?(?:Płeć|Sex)\b')


def read_sheet(data: bytes) -> Reading:
    if kind := document_kind(data):
        raise Refusal("npc.document", kind=kind)
    text = decode_text(data[: MAX_FILE_KILOBYTES * 1024])
    if _OWN_TABLE.match(text):
        raise Refusal("npc.document", kind="export")
    if len(data) > MAX_FILE_KILOBYTES * 1024:
        raise Refusal("npc.file_too_large", limit=MAX_FILE_KILOBYTES)
    sheet, notices = read_text(text)
    if isinstance(sheet, Race) and (like := LIKE.search(text)) and fold(like[1]) not in race_names():
        line = len(LINE_END.split(text[: like.end()]))
        return Reading(sheet._replace(like="", sex=""), (*notices, Notice("npc.unknown_like", line, like[1])))
    return Reading(sheet, notices)
