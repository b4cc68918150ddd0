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


def read_settings(data: Untrusted) -> Settings:
    language = data["language"]
    return Settings(None if language.missing else language.choice(LANGUAGES), data["sound"].flag())


SETTINGS = Kind("shell.settings", read_settings, asdict)
KINDS = (SETTINGS,)
