"""The sheet, as the rest of the site knows it."""

from karczma.app.context import Context, Report
from karczma.app.sheet.records import FILE_FORMAT, OWN
from karczma.app.tools import Tool
from karczma.untrusted import Untrusted


def summary(context: Context) -> Report | None:
    from karczma.app.sheet.pages import own_names  # A backup has no need of it.

    names = [name for _, name in own_names(context)]
    return Report("sheet.hall", {"names": ", ".join(names)}) if names else None


def _open_json(context: Context, name: str, data: Untrusted) -> Report | None:
    if not (isinstance(data.raw, dict) and data["format"].raw == FILE_FORMAT):
        return None
    from karczma.app.sheet.sending import open_sheet

    return open_sheet(context, data)


TOOL = Tool((OWN,), summary, open_json=_open_json)
