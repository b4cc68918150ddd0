"""The generator's operations, as its page uses them."""

from pathlib import Path

CASES = Path(__file__).parents[2] / "characters/cases"
ELF, RANGER, ASSASSIN = ((CASES / f"clean/{name}.txt").read_bytes() for name in ("elf", "lowca", "zabojca"))
GUARDS = {
    "race": "any",
    "sex": "any",
    "profession0": "gwardzista",
    "level0": "2",
    "upto0": "5",
    "copies": "6",
}
NOBODY = {"race": "", "sex": "m", "profession0": ""}
FIRST = {"member": 0}


def show(client, **changes):
    """A first visit's form is emptied first."""
    changes = changes if "npc.form" in client.storage else {**NOBODY, **changes}
    return client.call("npc.generate.show", changes=changes)


def roll(client, action="roll", **changes):
    show(client, **changes)
    return client.call("npc.generate.roll", action=action)["view"]["shown"]


def keep_guards(client, name="Straż", **changes):
    """Returns the arguments that name the first of them."""
    roll(client, **{**GUARDS, **changes})
    return {"group": client.call("npc.roster.save", name=name)["shown"]["id"], "member": 0}


def first_member(client):
    return show(client)["shown"]["members"][0]


def people(shown):
    """Without their ids."""
    return [{**member, "id": None} for member in shown["members"]]
