"""The backup of everything, and the records that were set aside."""

from karczma.app.bundles import MAX_KEY_LENGTH, find_kind, write_bundle
from karczma.app.context import Context, operation
from karczma.app.store import ASIDE, aside_key, parse_aside_key
from karczma.untrusted import Json, Untrusted


@operation
def export(context: Context, args: Untrusted) -> Json:
    store = context.store
    records: dict[str, Json] = {}
    unread: dict[str, str] = {}
    for key, text in sorted(store.texts.items()):
        if kind := find_kind(key):
            if (item := store.get(kind, key.partition("/")[2])) is not None:
                records[key] = kind.wrap(item)
        elif not key.startswith(ASIDE):
            unread[aside_key("newer", key, text)] = text
    unread |= {key: text for key, text in store.texts.items() if key.startswith(ASIDE)}
    return {"name": context.file_name("karczma", "json"), "text": write_bundle(records, unread)}


@operation
def overview(context: Context, args: Untrusted) -> Json:
    aside: list[Json] = []
    for key in sorted(context.store.texts):
        if key.startswith(ASIDE):
            reason, original = parse_aside_key(key)
            aside.append({"key": key, "reason": reason, "original": original})
    return {"characters": context.store.size(""), "aside": aside}


@operation
def export_aside(context: Context, args: Untrusted) -> Json:
    """As a bundle, so that a version which can read it takes it back by a drop."""
    key = _aside(context, args)
    name = parse_aside_key(key)[1].partition("/")[0]
    return {"name": f"karczma-{name}.json", "text": write_bundle({}, {key: context.store.texts[key]})}


@operation
def discard_aside(context: Context, args: Untrusted) -> Json:
    context.offer_undo()
    context.store.set_text(_aside(context, args), None)
    return None


def _aside(context: Context, args: Untrusted) -> str:
    key = args["key"].text(2 * MAX_KEY_LENGTH)
    if not key.startswith(ASIDE) or key not in context.store.texts:
        raise args["key"].invalid()
    return key
