"""Dropped files: each is recognised by its content and reported on."""

import base64
import re
from typing import Annotated, Literal, NotRequired, TypedDict

from karczma.app.bundles import is_bundle, merge_bundle
from karczma.app.context import Context, Report, ReportView, operation
from karczma.app.shell.constants import MAX_FILE_BYTES, MAX_FILE_MEGABYTES, MAX_FILES
from karczma.app.tools import TOOLS, find_tool
from karczma.errors import Refusal
from karczma.plain_text import decode_text
from karczma.shapes import Limit
from karczma.untrusted import parse_json

# A data file's title may open with a bracket too, but words follow it.
_JSON_START = re.compile(r'\s*[{[]\s*(?:["{[\]}]|$)')


class DroppedFile(TypedDict):
    name: str
    # In base64.
    data: NotRequired[Annotated[str, Limit(2 * MAX_FILE_BYTES)]]
    # In place of a file that the page could not read, or that is too large to.
    problem: NotRequired[Literal["unreadable", "too_large"]]


class FileReport(ReportView):
    name: str
    refused: bool


@operation
def open_files(
    context: Context, files: Annotated[list[DroppedFile], Limit(MAX_FILES)], target: str | None = None
) -> list[FileReport]:
    context.offer_undo()
    reports: list[FileReport] = []
    for file in files:
        try:
            with context.store.all_or_nothing():
                report, refused = _open(context, file["name"], _content(file), target), False
        except Refusal as refusal:
            report, refused = Report.of(refusal), True
        reports.append({**report.view(), "name": file["name"], "refused": refused})
    return reports


def _content(file: DroppedFile) -> bytes:
    if file.get("problem") == "unreadable":
        raise Refusal("file.unreadable")
    data = base64.b64decode(file.get("data", ""))
    if file.get("problem") == "too_large" or len(data) > MAX_FILE_BYTES:
        raise Refusal("file.too_large", limit=MAX_FILE_MEGABYTES)
    if not data.strip():
        raise Refusal("file.empty")
    return data


def _open(context: Context, name: str, data: bytes, target: str | None) -> Report:
    if _JSON_START.match(text := decode_text(data)):
        document = parse_json(text)
        if is_bundle(document) and document["characters"].missing:
            return merge_bundle(context, document)
        for tool in map(find_tool, TOOLS):
            if tool.open_json and (report := tool.open_json(context, name, document)) is not None:
                return report
    else:
        for tool in map(find_tool, TOOLS):
            if tool.open_file and (report := tool.open_file(context, name, data, target)) is not None:
                return report
    raise Refusal("file.foreign")
