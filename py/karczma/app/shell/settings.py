"""Language, sound and shortcuts."""

from karczma.app.context import Context, operation
from karczma.app.shell.records import SETTINGS, read_settings
from karczma.untrusted import Json, Untrusted


@operation
def save(context: Context, args: Untrusted) -> Json:
    context.store.put(SETTINGS, read_settings(args))
    return None


@operation
def check(context: Context, args: Untrusted) -> Json:
    """Sets the record aside if it cannot be read."""
    return context.store.get(SETTINGS) is not None
