"""A player for any rules. It sees only `Knowledge`, and thinks no further than the end of the room."""

from collections.abc import Iterable

from karczma.dice.chance import Chance
from karczma.scoundrel.cards import Face, Hero, Move
from karczma.scoundrel.coach.scales import Scales
from karczma.scoundrel.expedition.journey import Charter, Expedition
from karczma.scoundrel.game import Game, Knowledge

# A room as far as it has been played: the hero, the places still to face, and the moves so far.
Way = tuple[Hero, tuple[int, ...], tuple[Face, ...]]


def ways_through(known: Knowledge) -> Iterable[Way]:
    """Those that the hero survives; of ways to the same gear, only the one with the most health."""
    room, settings = known.room, known.settings
    ways: Iterable[Way] = [(known.hero, tuple(range(len(room))), ())]
    for _ in range(known.to_face):
        reached: dict[object, Way] = {}
        for hero, places, moves in ways:
            for index, place in enumerate(places):
                left = places[:index] + places[index + 1 :]
                for move in room[place].moves(hero, settings):
                    after = hero.after(move, settings)
                    if after.health > 0:
                        key = (left, after.power, after.weapon_limit(settings), after.healed, after.spared)
                        if key not in reached or after.health > reached[key][0].health:
                            reached[key] = (after, left, (*moves, move))
        ways = reached.values()
    return ways


def plan(game: Game) -> tuple[Move, ...]:
    """The moves for the room on the table."""
    known = game.knowledge()
    scales = Scales(known)
    rated: list[tuple[float, tuple[Move, ...]]] = [
        (scales.weigh(hero, [known.room[place] for place in left]), moves)
        for hero, left, moves in ways_through(known)
    ]
    if known.can_avoid:
        rated.append((scales.weigh(known.hero.after("avoid", known.settings), known.room), ("avoid",)))
    return max(rated, key=lambda pair: pair[0])[1] if rated else (game.legal_moves()[0],)


def play_expedition(charter: Charter) -> Expedition:
    """Its boons are picked by lot, so that what each is worth can be read from the results."""
    expedition, chance = Expedition.begin(charter), Chance(*charter, "boons")
    while expedition.outcome == "playing":
        for choice in (chance.pick(expedition.offer),) if expedition.offer else plan(expedition.game):
            expedition = expedition.play(choice)
    return expedition
