"""A regular of the tavern: someone who has used every tool, and the files that they have saved."""

import base64
import re
from functools import cache

from tests.app.fight.master import Master
from tests.app.maze import player as maze
from tests.app.npc.table import ELF, RANGER, keep_guards
from tests.app.scoundrel import player as scoundrel
from tests.client import Client

MARKUP = "<img src=x id=bad>"


def regular():
    storage, files = _first_evening()
    return Client(dict(storage), name="returning"), dict(files)


@cache
def _first_evening():
    client = Client(name="regular")
    files = {"elf.txt": ELF.replace(b"Elf", MARKUP.replace("=", " ").encode()), "lowca.txt": RANGER}
    client.drop(files)
    captain = keep_guards(client, MARKUP)
    client.call("npc.members.write", **captain, field="name", text=MARKUP)
    files["group.json"] = client.call("npc.sharing.export", group=captain["group"], format="json").encode()
    client.call("dice.rolls.roll", expression="3k10+5")

    cards = scoundrel.Player(client)
    cards.start(difficulty="custom", rules=scoundrel.SHORT, name=MARKUP)
    cards.play(*scoundrel.WINNING)
    cards.start(difficulty="normal", seed="karczma")
    cards.play_any()
    files["scoundrel.json"] = cards.save().encode()
    files["scores.json"] = cards.ask("scores.save_file")["text"].encode()

    board = maze.Player(client)
    board.start(maze.entrant("ninja", name=MARKUP), maze.entrant("fairy", "easy")).finish()
    board.start(maze.entrant("warrior", name=MARKUP), maze.entrant("mage")).act("end")
    files["game.maze"] = base64.b64decode(board.ask("play.save_file")["data"])

    fight = Master(client).type_in(0, True, name=MARKUP, life="500").type_in(1, count="2").begin().strike()
    files["fight.json"] = fight.ask("play.save_file")["text"].encode()

    client.call("party.example.create")
    party = client.call("party.parties.show")["party"]["id"]
    client.call("party.journal.note", party=party, text=MARKUP)

    client.call("shell.settings.save", settings={"language": None, "sound": False, "shortcuts": True})
    files["backup.json"] = client.call("shell.backup.export")["text"].encode()
    return client.storage, files


def after_a_year(records=2500, characters=1_400_000):
    """The regular's storage, with copies of their results and their group under other ids."""
    storage = regular()[0].storage
    (group,) = (text for key, text in storage.items() if key.startswith("npc.group/"))
    results = [(key, text) for key, text in storage.items() if ".result/" in key]
    for number in range(records - len(storage)):
        room = characters - sum(len(key) + len(text) for key, text in storage.items())
        key, text = results[number % len(results)]
        # A group wherever results alone would fall short of the size.
        if room > (records - len(storage)) * len(key + text) + len(group):
            key, text = "npc.group/copy", group.replace(MARKUP, f"Group {number}")
        storage[f"{key}{number}"] = text
    return storage


def look_everywhere(client):
    """All that the pages show of the user's records."""
    views = ["npc.generate.show", "dice.rolls.view", "scoundrel.play.resume", "scoundrel.scores.board"]
    views += ["maze.play.resume", "maze.results.table", "shell.hall.summaries", "shell.settings.check"]
    views += ["fight.play.resume", "fight.play.whole_log", "party.parties.show"]
    return {op: client.call(op) for op in views}


def as_restored(storage):
    """As a backup of it comes back: a person who arrives will open an account of their own."""
    return {key: re.sub(r',"writer":"\w+"}', "}", text) for key, text in storage.items()}
