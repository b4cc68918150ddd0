"""A position as the table draws it. Nothing here depends on the order of the unseen cards."""

from typing import Literal, TypeAlias, TypedDict

from karczma.scoundrel.cards import Card, CardKind, Face, Hero, Monster, Move, Potion, card_order
from karczma.scoundrel.expedition.cards import MERCHANT, SMITH
from karczma.scoundrel.game import AvoidBar, Game, Outcome
from karczma.scoundrel.scores import Aid, Ending

How: TypeAlias = Literal[
    "armed",
    "bare",
    "drink",
    "wasted",
    "full",
    "take",
    "swap",
    "avoid",
    "off",
    "on",
    "undo",
    "sell",
    "meal",
    "mend",
    "hone",
    "pass",
]
Whereabouts: TypeAlias = Literal["dungeon", "room", "faced", "brought"]


class CardView(TypedDict):
    id: str
    value: int
    suit: str
    kind: CardKind
    where: Whereabouts


class MoveView(TypedDict):
    move: str
    how: How
    card: str | None
    change: int


class OptionView(MoveView):
    # Of the weapon that the hero is left with.
    power: int
    # It would kill, but for the boon that cheats death once.
    spared: bool
    fatal: bool
    askFirst: bool


class PlaceView(TypedDict):
    card: str
    options: list[OptionView]
    # One click plays its first option.
    obvious: bool
    weaponBar: Literal["worn", "off"] | None


class WeaponView(TypedDict):
    card: str
    # What it takes off a blow. In an expedition this may differ from the card's value.
    power: int
    on: bool
    slain: list[str]
    limit: int | None


class EndingView(TypedDict):
    score: int
    monsters: int
    bonus: int
    healths: list[int]
    moves: list[MoveView]


class Scored(TypedDict):
    """The ending of a game that counts: its first."""

    won: bool
    score: int
    assisted: bool


class Position(TypedDict):
    # The whole deck, sorted.
    cards: list[CardView]
    places: list[PlaceView | None]
    dungeon: int
    buried: list[str]
    discard: list[str]
    weapon: WeaponView | None
    health: int
    maxHealth: int
    canHeal: bool
    canAvoid: bool
    # What avoiding does to health.
    avoidChange: int
    avoidBar: AvoidBar | None
    room: int
    toFace: int
    turn: int
    monstersLeft: int
    outcome: Outcome
    ending: EndingView | None


UNDONE: MoveView = {"move": "undo", "how": "undo", "card": None, "change": 0}


def scored_view(ending: Ending, score: int, aids: tuple[Aid, ...]) -> Scored:
    return {"won": ending == "won", "score": score, "assisted": bool(aids)}


def table_view(game: Game) -> Position:
    hero, known = game.hero, game.knowledge()
    way_out = _has_safe_move(game)
    return {
        "cards": _cards_view(game),
        "places": [_place_view(game, card, way_out) if card else None for card in game.places],
        "dungeon": len(game.dungeon),
        "buried": _names(known.buried),
        "discard": _names(game.discard),
        "weapon": weapon_view(game),
        "health": hero.health,
        "maxHealth": game.settings.health,
        "canHeal": not hero.healed,
        "canAvoid": game.can_avoid,
        "avoidChange": _after(game, "avoid").health - hero.health,
        "avoidBar": game.avoid_bar,
        "room": game.room_number,
        "toFace": game.to_face,
        "turn": len(game.history),
        "monstersLeft": game.monsters_left,
        "outcome": game.outcome,
        "ending": None if game.outcome == "playing" else _ending_view(game),
    }


def move_view(game: Game, move: Move) -> MoveView:
    """What a move does in this position: printed on its card beforehand, and played out afterwards."""
    change = _after(game, move).health - game.hero.health
    if not isinstance(move, Face):
        return {"move": move, "how": move, "card": None, "change": change}
    return {
        "move": str(move),
        "how": _how(game.hero, move, game.settings.health),
        "card": str(move.card),
        "change": change,
    }


def _how(hero: Hero, move: Face, full: int) -> How:
    if isinstance(move.card, Monster):
        return "armed" if move.armed else "bare"
    if isinstance(move.card, Potion):
        return "wasted" if hero.healed else "drink" if hero.health < full else "full"
    if move.card == MERCHANT:
        return "sell" if move.armed else "meal"
    if move.card == SMITH:
        return "mend" if move.armed else "hone" if hero.weapon else "pass"
    return "swap" if hero.weapon else "take"


def _after(game: Game, move: Move) -> Hero:
    return game.hero.after(move, game.settings)


def _has_safe_move(game: Game) -> bool:
    """Putting the weapon back on is free, so what it would allow counts too."""
    ready = game.play("on") if game.hero.weapon else game
    return any(not isinstance(move, Face) or _after(ready, move).health > 0 for move in ready.legal_moves())


def _names(cards: tuple[Card, ...]) -> list[str]:
    return [str(card) for card in cards]


def _cards_view(game: Game) -> list[CardView]:
    where: dict[Card, Whereabouts] = dict.fromkeys(game.dungeon, "dungeon")
    where.update(dict.fromkeys(game.room, "room"))
    where.update(dict.fromkeys(game.entrant.held, "brought"))
    return [
        {
            "id": str(card),
            "value": card.value,
            "suit": card.suit.upper(),
            "kind": card.kind,
            "where": where.get(card, "faced"),
        }
        for card in sorted(game.deck + game.entrant.held, key=card_order)
    ]


def _place_view(game: Game, card: Card, way_out: bool) -> PlaceView:
    hero = game.hero
    options: list[OptionView] = []
    for move in card.moves(hero, game.settings) if game.outcome == "playing" else ():
        after = _after(game, move)
        fatal = after.health <= 0
        options.append(
            {
                **move_view(game, move),
                "power": after.power,
                "spared": after.spared > hero.spared,
                "fatal": fatal,
                "askFirst": fatal and way_out,
            }
        )
    bar: Literal["worn", "off"] | None = None
    if isinstance(card, Monster) and hero.weapon and len(options) == 1:
        bar = "off" if card.is_in_reach(hero, game.settings) else "worn"
    obvious = len(options) == 1 or (
        len(options) == 2 and card.kind == "monster" and _strike_costs_nothing(game, card)
    )
    return {"card": str(card), "options": options, "obvious": obvious, "weaponBar": bar}


def _strike_costs_nothing(game: Game, card: Card) -> bool:
    """Bare hands are no real choice if they kill, or if striking costs nothing: no health, no edge, no monster."""
    bare, armed = (_after(game, Face(card, armed)) for armed in (False, True))
    if bare.health <= 0 or armed.health < bare.health or armed.power < bare.power:
        return bare.health <= 0
    others = (other for other in game.room + game.dungeon if isinstance(other, Monster) and other != card)
    return all(
        other.is_in_reach(armed, game.settings) >= other.is_in_reach(bare, game.settings) for other in others
    )


def weapon_view(game: Game) -> WeaponView | None:
    hero = game.hero
    if hero.weapon is None:
        return None
    limit = hero.weapon_limit(game.settings) if hero.slain else None
    return {
        "card": str(hero.weapon),
        "power": hero.power,
        "on": hero.weapon_on,
        "slain": _names(hero.slain),
        "limit": limit,
    }


def _ending_view(game: Game) -> EndingView:
    positions = list(game.positions())
    return {
        "score": game.score or 0,
        "monsters": game.monsters_left,
        "bonus": game.bonus,
        "healths": [position.hero.health for position in positions],
        "moves": [move_view(position, move) for position, move in zip(positions, game.history, strict=False)],
    }
