"""Twenty small encounters of rolled people and monsters, which between them use every rule that the forecast has."""

from collections.abc import Callable, Mapping, Sequence

from karczma.characters import bundled
from karczma.characters.character import Character
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Magic, Metal, Slot
from karczma.characters.generation.orders import Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls
from karczma.fight import moves
from karczma.fight.bestiary import tables
from karczma.fight.bestiary.rolling import MonsterRoller, Recipe
from karczma.fight.entrants import entrant_of
from karczma.fight.play import play
from karczma.fight.state import Fight


def people(race: str, profession: str, level: int, count: int = 1, **gear: str) -> list[Character]:
    request = ProfessionRequest(bundled.profession(profession), range(level, level + 1))
    everyone = list(Fresh(Order(race, "m", (request,), copies=count), profession, KeptRolls()))
    slots: tuple[Slot, ...] = ("weapon", "ranged", "shield")
    for slot in slots:
        if slot in gear:
            everyone = [one.with_item(slot, catalogue.find(slot, gear[slot])) for one in everyone]
    return everyone


def monsters(name: str, level: int, count: int = 1) -> list[Character]:
    return [MonsterRoller(name).roll(Recipe(tables.entry(name)), level, number) for number in range(count)]


def forged(everyone: list[Character], metal: Metal = "", magic: Magic = "") -> list[Character]:
    return [
        one.with_item("weapon", one.gear.weapon and one.gear.weapon._replace(metal=metal, magic=magic))
        for one in everyone
    ]


def drawn_up(*sides: Sequence[Character], distance: int = 0) -> Fight:
    """Before its first round. At a distance, whoever can shoot is ready to."""
    fight = Fight("karczma", distance=distance)
    for side, members in enumerate(sides):
        fight = play(fight, moves.Join(side, tuple(map(entrant_of, members)))).fight
    for one in fight.participants if distance else ():
        for place in [at for at, attack in enumerate(one.fighter.attacks) if attack.ranged][:1]:
            fight = play(fight, moves.Hold(one.id, place)).fight
    return fight


def warriors(level: int, count: int = 1, **gear: str) -> list[Character]:
    return people("czlowiek", "wojownik", level, count, **gear)


ENCOUNTERS: Mapping[str, Callable[[], Fight]] = {
    "duel": lambda: drawn_up(people("czlowiek", "rycerz", 3), people("pololbrzym", "barbarzynca", 5)),
    "two-weapons": lambda: drawn_up(people("elf", "lowca", 9), monsters("Goblin nizinny", 2, 2)),
    "three-sides": lambda: drawn_up(warriors(3), monsters("Ork", 1), monsters("Lew", 1)),
    "wolves": lambda: drawn_up(people("czlowiek", "lowca", 1), monsters("Wilk leśny", 1, 2)),
    "pick-and-buckler": lambda: drawn_up(
        warriors(4, weapon="Oskard cięty", shield="Puklerz"), warriors(2, shield="Puklerz")
    ),
    "archers": lambda: drawn_up(people("elf", "lowca", 3, 2), monsters("Gnol", 2, 2), distance=100),
    "crossbows": lambda: drawn_up(
        people("krasnolud", "gwardzista", 2, 2, ranged="Kusza typowa"), monsters("Warg", 4, 2), distance=150
    ),
    "small-targets": lambda: drawn_up(
        people("hobbit", "lowca", 5, 2), people("pololbrzym", "lowca", 4), distance=40
    ),
    "werewolf": lambda: drawn_up([*forged(warriors(7), "silver"), *warriors(5)], monsters("Szczurołak", 0)),
    "apparition": lambda: drawn_up([*forged(warriors(2), magic="magic"), *warriors(2)], monsters("Zjawa", 2)),
    "shadow": lambda: drawn_up(
        forged(people("czlowiek", "zlodziej", 4, 2), magic="magic"), monsters("Cień", 4)
    ),
    "skeletons": lambda: drawn_up(people("czlowiek", "zlodziej", 2), monsters("Szkielet", 5, 3)),
    "ghouls": lambda: drawn_up(people("czlowiek", "lowca", 3), monsters("Ghoul", 3)),
    "golem": lambda: drawn_up(people("pololbrzym", "barbarzynca", 3), monsters("Golem drewniany", 4)),
    "troll": lambda: drawn_up(people("pololbrzym", "barbarzynca", 6, 2), monsters("Troll", 2)),
    "vipers": lambda: drawn_up(people("czlowiek", "zlodziej", 3, 2), monsters("Żmija olbrzymia", 4)),
    "dragon": lambda: drawn_up(
        forged(people("czlowiek", "rycerz", 20, 2), magic="strong_magic"), monsters("Smok miedziany", 4)
    ),
    "fire-mage": lambda: drawn_up([*people("elf", "mag", 9), *warriors(0)], monsters("Ork", 1, 2)),
    "healer": lambda: drawn_up(
        [*people("czlowiek", "kaplan-niewalczacy", 7), *warriors(2)], monsters("Ogr", 0)
    ),
    "mages-apart": lambda: drawn_up(people("elf", "mag", 8, 2), monsters("Warg", 2, 2), distance=60),
}
