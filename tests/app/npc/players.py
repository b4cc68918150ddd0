"""The operations for players' characters, as the page uses them."""


def enter(client, **changes):
    """A key's `/` is written `__`, and a choice's `=` is left off."""
    keys = {key.replace("__", "/") + "=" * ("__" in key): text for key, text in changes.items()}
    return client.call("npc.players.creator.enter", changes=keys)


def created(client, **changes):
    """Returns the arguments that name it."""
    enter(client, **changes)
    client.call("npc.players.creator.roll_the_rest")
    return named(client.call("npc.players.creator.finish"))


def typed(client, **fields):
    reply = client.call("npc.players.paper.keep", fields=fields)
    assert reply["problems"] == {}
    return named(reply["kept"])


def named(kept):
    return {"group": kept["group"], "member": kept["member"]}


def sheet(client, who):
    return client.call("npc.players.sheets.whole", **who)[0]
