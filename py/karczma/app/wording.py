"""Characters and their things, put into one of the page's languages."""

from functools import cache, partial

from karczma.app.context import Context
from karczma.characters.wording import Wording
from karczma.messages import translate


@cache
def wording_in(language: str) -> Wording:
    return Wording(language, partial(translate, language))


def wording(context: Context) -> Wording:
    return wording_in(context.language)
