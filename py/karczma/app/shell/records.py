"""The site's own settings. The page reads this one record itself, to speak the right language at once."""

from typing import Literal, TypedDict, cast

from karczma.app.shell.constants import SETTINGS_KEY
from karczma.app.store import Kind
from karczma.shapes import read
from karczma.untrusted import Json


class Settings(TypedDict):
    # None follows the browser.
    language: Literal["pl", "en"] | None
    sound: bool
    shortcuts: bool


SETTINGS: Kind[Settings] = Kind(
    SETTINGS_KEY,
    lambda data: read(Settings, data),
    lambda item: cast(Json, item),
    incidental=True,
)
KINDS = (SETTINGS,)
