"""A game master with a party of known people."""

import pytest

from karczma.app import people
from karczma.characters import bundled
from karczma.characters.generation.orders import Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls
from karczma.characters.profile import Profile
from karczma.errors import Refusal
from tests.client import Client

HEROES = (
    ("Nodek", "krasnolud", "wojownik"),
    ("Ila", "elf", "lowca"),
    ("Pim", "hobbit", "zlodziej"),
    ("Mira", "czlowiek", "mag"),
    ("Gor", "polork", "gwardzista"),
    ("Wit", "polelf", "kaplan-walczacy"),
)
AN_INN_NIGHT = {"nights": "1", "shelter": "room", "all_day": False, "meals": True}


def hero(name, race, profession, level=2, **fields):
    request = ProfessionRequest(bundled.profession(profession), range(level, level + 1))
    (rolled,) = Fresh(Order(race, "m", (request,)), name, KeptRolls())
    return rolled._replace(person=rolled.person._replace(name=name), profile=Profile(), **fields)


class Table(Client):
    def gather(self, count=4, purse=2000, **fields):
        heroes = [hero(*one, purse=purse, **fields) for one in HEROES[:count]]
        self.ids = [one.id for one in self.run(lambda context: people.keep(context, heroes))]
        self.ask("parties.create", name="Kompania", who=self.ids)
        self.party = self.view["id"]
        return self

    def twin(self, name="phone"):
        """Another device, which has opened this one's backup."""
        other = Table(name=name)
        other.ids, other.party = self.ids, self.party
        other.take_from(self)
        return other

    def take_from(self, other):
        (report,) = self.drop({"backup.json": other.call("shell.backup.export")["text"]})
        assert not report["refused"]

    def ask(self, op, /, **args):
        return self.call(f"party.{op}", **args)

    def for_all(self, op, /, **args):
        return self.ask(op, **{"party": self.party, "who": self.ids, **args})

    def refusal(self, op, /, **args):
        """Its code and its values. It must have changed nothing."""
        before = dict(self.storage)
        with pytest.raises(Refusal) as refused:
            self.for_all(op, **args)
        assert self.storage == before
        return refused.value.code.removeprefix("party."), refused.value.values

    @property
    def view(self):
        return self.ask("parties.show")["party"]

    def person(self, place):
        return people.load(self.context(), self.ids[place])

    def change(self, place, **fields):
        self.run(
            lambda context: people.put(context, people.load(context, self.ids[place])._replace(**fields))
        )

    def each(self, field):
        return [getattr(self.person(place), field) for place in range(len(self.ids))]

    def pack(self, place):
        return self.ask("things.show", person=self.ids[place])

    def stack(self, place, name):
        return next(one for one in self.pack(place)["stacks"] if one["name"] == name)

    def journal(self):
        evenings = self.ask("journal.read", party=self.party, evenings=1000)["evenings"]
        return [entry["text"] for evening in reversed(evenings) for entry in evening["entries"]]

    def prepare(self, creature="Ork", count="2", level="0", **fields):
        encounter = self.ask("encounters.create", party=self.party)
        self.ask("encounters.describe", encounter=encounter, **fields)
        self.ask(
            "encounters.add_monsters",
            encounter=encounter,
            band="foes",
            creature=creature,
            count=count,
            level=level,
        )
        return encounter

    def fight(self, op, /, **args):
        return self.call(f"fight.{op}", stamp=self.call("fight.play.resume")["view"]["stamp"], **args)
