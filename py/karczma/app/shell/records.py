"""The site's own settings. The page reads this one record itself, to speak the right language at once."""

from dataclasses import asdict, dataclass

from karczma.app.store import Kind
from karczma.messages import LANGUAGES
from karczma.untrusted import Untrusted


@dataclass(frozen=True)
class Settings:
    # None follows the browser.
    language: str | None
    sound: bool
    shortcuts: bool


def read_settings(data: Untrusted) -> Settings:
    language = None if data["language"].missing else data["language"].choice(LANGUAGES)
    return Settings(language, data["sound"].flag(), data["shortcuts"].flag())


SETTINGS = Kind("shell.settings", read_settings, asdict)
KINDS = (SETTINGS,)
