"""Dropped files: each is recognised by its content and reported on."""

import base64
import importlib
import json
from collections.abc import Callable

from karczma.app.bundles import is_bundle, merge_bundle
from karczma.app.context import Context, Report, operation
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted, parse_json

MAX_FILES = 100
MAX_FILE_MEGABYTES = 16
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024

# (context, file name, content, the slot it was dropped on) -> None for a file of another kind.
Opener = Callable[[Context, str, bytes, str | None], Report | None]

# The data-file reader comes last: it takes any text, to say on which line it is wrong.
OPENERS = ("karczma.app.maze.files", "karczma.app.npc.files")


@operation
def open_files(context: Context, args: Untrusted) -> Json:
    target = None if args["target"].missing else args["target"].text(40)
    context.offer_undo()
    reports: list[Json] = []
    for file in args["files"].items(MAX_FILES):
        name = file["name"].text(1000)
        untouched = dict(context.store.texts)
        try:
            report, refused = _open(context, name, _content(file), target), False
        except Refusal as refusal:
            context.store.restore(untouched)
            report, refused = Report.of(refusal), True
        reports.append({**report.view(), "name": name, "refused": refused})
    return reports


def _content(file: Untrusted) -> bytes:
    """The page sends a `problem` in place of a file that it could not read, or that is too large to."""
    if file["problem"].raw == "unreadable":
        raise Refusal("file.unreadable")
    data = base64.b64decode(file["data"].default("").text(2 * MAX_FILE_BYTES))
    if file["problem"].raw == "too_large" or len(data) > MAX_FILE_BYTES:
        raise Refusal("file.too_large", limit=MAX_FILE_MEGABYTES)
    return data


def _open(context: Context, name: str, data: bytes, target: str | None) -> Report:
    if (text := _json_text(data)) is not None:
        document = parse_json(text)
        if not is_bundle(document):
            raise Refusal("file.foreign")
        return merge_bundle(context, document)
    for module in OPENERS:
        opener: Opener = importlib.import_module(module).open_file
        if (report := opener(context, name, data, target)) is not None:
            return report
    raise Refusal("file.foreign")


def _json_text(data: bytes) -> str | None:
    encoding = json.detect_encoding(data)
    start = data[:200].decode(encoding, "ignore").lstrip()
    # A data file's title may open with a bracket too, but words follow it.
    if start[:1] not in ("{", "[") or start[1:].lstrip()[:1] not in ('"', "{", "[", "]", "}", ""):
        return None
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1250", "replace")  # Saved again by a Polish Notepad.
    return text.rstrip("\x1a")
