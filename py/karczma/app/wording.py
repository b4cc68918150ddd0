"""Characters and their things, put into one of the page's languages."""

from functools import cache, partial

from karczma.characters.wording import Wording
from karczma.messages import translate


@cache
def wording_in(language: str) -> Wording:
    return Wording(language, partial(translate, language))
