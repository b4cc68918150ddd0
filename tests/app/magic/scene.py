"""A mage, a priest and a fighter, and three orcs to try them on."""

from karczma.app import people
from karczma.characters.profile import Profile
from tests.app.company import gather, hero
from tests.app.fight.master import Master
from tests.characters.magic.casters import caster
from tests.client import Client

FIREBALL, MISSILE = "magów 3 Ognista kula", "magów 1 Magiczny pocisk"
HEALING, BLESSING = "kapłańskie 1 Leczenie/jątrzenie lekkich obrażeń", "kapłańskie 1 Błogosławieństwo"
MAGE, PRIEST, FIGHTER = range(3)
ORCS = (3, 4, 5)


class Company(Client):
    """The mage is the quickest of all, and the priest next."""

    def __init__(self):
        super().__init__()
        mage = caster("Mag", 6, "Magiczny pocisk", "Ognista kula", points=60, name="Mirel", UM=95, SZ=200)
        spells = (key.split(" ", 2)[2] for key in (HEALING, BLESSING))
        priest = caster("Kapłan Walczący", 4, *spells, points=20, name="Ojciec Jan", UM=95, WI=100, SZ=150)
        everyone = (*(one._replace(profile=Profile()) for one in (mage, priest)), hero("Borg", "wojownik", 3))
        self.ids = gather(self, *everyone)
        self.call("party.parties.create", name="Kompania", who=self.ids)
        self.party = self.call("party.parties.show")["party"]["id"]

    def person(self, place):
        return people.load(self.context(), self.ids[place])

    def change(self, place, **fields):
        self.run(lambda context: people.put(context, self.person(place)._replace(**fields)))

    def against_orcs(self):
        master = Master(self).send("sides.add_members", side=0, members=self.ids, players=True)
        saves = {f"Odp{number}": "60" for number in range(1, 11)}
        return master.type_in(1, count="3", name="Ork", life="400", speed="30", **saves)

    def cast(self, place, spell, *targets, **order):
        """Outside a fight, with a roll on UM that succeeds. The caster is target 0, and the others follow."""
        fields = {"spell": spell, "form": 0, "points": "", "targets": [*targets], "fromBody": False}
        rolls = {"cast": "50", **order.pop("rolls", {})}
        others = [one for one in self.ids if one != self.ids[place]]
        return self.call(
            "magic.casting.cast",
            person=self.ids[place],
            among=others,
            order=fields | order | {"rolls": rolls},
        )

    def wait(self, rounds):
        self.call("party.days.pass_time", party=self.party, unit="rounds", amount=str(rounds))
