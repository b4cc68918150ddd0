"""The sheet, as the rest of the site knows it."""

from karczma.app.context import Context, Report
from karczma.app.sheet.records import OWN
from karczma.app.tools import Tool


def summary(context: Context) -> Report | None:
    from karczma.app.sheet.pages import own_names  # A backup has no need of it.

    names = [name for _, name in own_names(context)]
    return Report("sheet.hall", {"names": ", ".join(names)}) if names else None


TOOL = Tool((OWN,), summary)
