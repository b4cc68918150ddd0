"""A game master at the fight, through the real protocol."""

from karczma.app import people
from karczma.app.npc.records import GROUP, Group
from karczma.app.store import fingerprint
from karczma.characters import bundled
from karczma.characters.generation.orders import Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls

HIT = {"hit": "10", "damage": "51"}
ORC = {"life": "100", "speed": "70", "to_hit": "80", "delay": "3", "damage_tn": "100", "near": "20"}


def rolled(race, profession, level, copies, seed="karczma"):
    request = ProfessionRequest(bundled.profession(profession), range(level, level + 1))
    return list(Fresh(Order(race, "m", (request,), copies=copies), seed, KeptRolls()))


def keep_group(client, name, characters):
    """Its id is its name."""
    known = (one._replace(id=f"{fingerprint(name)}.{place}") for place, one in enumerate(characters))
    client.storage[GROUP.key(name)] = GROUP.text(Group(name).joined(known))


def party_and_patrol(client):
    heroes = [
        ("krasnolud", "wojownik"),
        ("czlowiek", "rycerz"),
        ("elf", "lowca"),
        ("pololbrzym", "barbarzynca"),
    ]
    keep_group(client, "Party", [one for race, trade in heroes for one in rolled(race, trade, 9, 1, race)])
    keep_group(client, "Patrol", rolled("polork", "gwardzista", 0, 9))
    return client


class Master:
    def __init__(self, client):
        self.client = client
        self.resume()

    def resume(self):
        self.view = self.client.call("fight.play.resume")["view"]
        return self

    @property
    def fight(self):
        return self.view["fight"]

    def fighter(self, who):
        return next(one for one in self.fight["fighters"] if one["id"] == who)

    def ask(self, op, /, **args):
        return self.client.call(f"fight.{op}", **{"stamp": self.view["stamp"], **args})

    def send(self, op, /, **args):
        reply = self.ask(op, **args)
        self.view, self.events = reply["view"], reply["events"]
        return self

    def type_in(self, side, player=False, count="", **fields):
        return self.send("sides.add_typed", side=side, player=player, count=count, fields=ORC | fields)

    def add_group(self, side, group, players=False):
        ids = [member["id"] for member in self.ask("sides.list_members", group=group)]
        return self.send("sides.add_members", side=side, members=ids, players=players)

    def begin(self):
        return self.send("play.next_round")

    def strike(self, target=None, **args):
        return self.send(
            "play.strike",
            target=self.fight["turn"]["aims"][0]["target"] if target is None else target,
            **args,
        )

    def cast(self, who, spell, *targets, **order):
        """Begins it, and waits for real dice."""
        order = {
            "spell": spell,
            "form": 0,
            "points": "",
            "targets": [*targets],
            "fromBody": False,
            "rolls": {},
            **order,
        }
        return self.send("spells.begin", who=who, order=order, own_dice=True)

    def teach(self, who, cost, segments):
        """A spell of their own, which does nothing. Gives its key."""
        person = self.fighter(who)["person"]
        texts = {"name": "Iskra", "circle": "1", "cost": str(cost), "segments": str(segments)}
        key = self.client.call("magic.own.save", person=person, draft={"texts": texts, "changes": []})[
            "spell"
        ]["key"]
        self.resume()
        return key

    def stored(self, group):
        return dict(enumerate(self.client.members(group)))


def changed(master, who, change):
    """As another page would change them."""
    context = master.client.context()
    people.put(context, change(people.load(context, master.fighter(who)["person"])))
    master.client.storage |= {key: text for key, text in context.store.commit()[1].items() if text}
    return master.resume()


def person(master, who=0):
    return people.load(master.client.context(), master.fighter(who)["person"])


def wound(master, amount, who=0):
    return master.send("actions.change_life", who=[who], amount=str(amount))


def load(master, file):
    master.client.drop({file["name"]: file["text"]})
    return master.resume()


def edit(master, who, **fields):
    shown = master.ask("sides.figures", who=who)
    return master.send("sides.change_figures", who=who, fields=shown | fields, player=False, side=who)
