"""A party to try the page on."""

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.party import encounters, journal, parties
from karczma.app.wording import wording
from karczma.characters import bundled
from karczma.characters.book.experience import min_experience
from karczma.characters.character import Character
from karczma.characters.generation.orders import Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls
from karczma.characters.profile import Profile
from karczma.characters.things.ammunition import missile_for
from karczma.characters.things.goods import all_goods
from karczma.characters.things.pack import added

_LEVEL = 3
_HEROES = (
    ("krasnolud", "m", "wojownik"),
    ("elf", "k", "lowca"),
    ("hobbit", "m", "zlodziej"),
    ("czlowiek", "k", "mag"),
)
_KIT = {"Derka": 1, "Podróżna porcja jedzenia": 2, "Hubka i krzesiwo": 1}


def _outfitted(hero: Character, place: int) -> Character:
    kit = [(all_goods()[name].piece, count) for name, count in _KIT.items()]
    kit += [(hero.gear.ranged and missile_for(hero.gear.ranged), 20)]
    return hero._replace(
        profile=Profile(),
        purse=1500 + 725 * place,
        pack=added((thing, count) for thing, count in kit if thing),
        wounds=(24, 0, 9, 0)[place],
        experience=min_experience(_LEVEL) + (20, 40, 5, 25)[place],
    )


@operation
def create(context: Context) -> None:
    words, heroes = wording(context), list[Character]()
    for place, (race, sex, profession) in enumerate(_HEROES):
        order = Order(
            race, sex, (ProfessionRequest(bundled.profession(profession), range(_LEVEL, _LEVEL + 1)),)
        )
        heroes += [_outfitted(hero, place) for hero in Fresh(order, f"company/{place}", KeptRolls(), heroes)]
    parties.create(
        context, words.say("party.example.name"), [hero.id for hero in people.keep(context, heroes)]
    )
    journal.note(context, context.entropy, words.say("party.example.note"))
    ambush = encounters.create(context, context.entropy)
    name, notes = words.say("party.example.encounter"), words.say("party.example.encounter_notes")
    encounters.describe(context, ambush, name, notes, "20", "party")
    encounters.add_monsters(context, ambush, "foes", "Ork", "3", "1")
