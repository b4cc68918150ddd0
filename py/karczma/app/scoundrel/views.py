"""A position as the table draws it. Nothing here depends on the order of the unseen cards."""

from karczma.scoundrel.cards import Card, Face, Hero, Monster, Move, Potion, Weapon, card_order
from karczma.scoundrel.game import Game
from karczma.untrusted import Json


def table_view(game: Game) -> dict[str, Json]:
    hero, known = game.hero, game.knowledge()
    way_out = _has_safe_move(game)
    return {
        "cards": _cards_view(game),
        "places": [_place_view(game, card, way_out) if card else None for card in game.places],
        "dungeon": len(game.dungeon),
        "buried": _names(known.buried),
        "discard": _names(game.discard),
        "weapon": _weapon_view(game, hero.weapon) if hero.weapon else None,
        "health": hero.health,
        "maxHealth": game.settings.health,
        "canHeal": not hero.healed,
        "canAvoid": game.can_avoid,
        "avoidBar": game.avoid_bar,
        "room": game.room_number,
        "toFace": game.to_face,
        "turn": len(game.history),
        "monstersLeft": game.monsters_left,
        "outcome": game.outcome,
        "ending": None if game.outcome == "playing" else _ending_view(game),
    }


def move_view(game: Game, move: Move) -> dict[str, Json]:
    """What a move does in this position: printed on its card beforehand, and played out afterwards."""
    if not isinstance(move, Face):
        return {"move": move, "how": move, "card": None, "change": 0}
    change = _after(game, move).health - game.hero.health
    return {"move": str(move), "how": _how(game.hero, move, change), "card": str(move.card), "change": change}


def _how(hero: Hero, move: Face, change: int) -> str:
    if isinstance(move.card, Monster):
        return "armed" if move.armed else "bare"
    if isinstance(move.card, Potion):
        return "drink" if change else "wasted" if hero.healed else "full"
    return "swap" if hero.weapon else "take"


def _after(game: Game, move: Face) -> Hero:
    return move.card.meet(game.hero, game.settings, armed=move.armed)[0]


def _has_safe_move(game: Game) -> bool:
    """Putting the weapon back on is free, so what it would allow counts too."""
    ready = game.play("on") if game.hero.weapon else game
    return any(not isinstance(move, Face) or _after(ready, move).health > 0 for move in ready.legal_moves())


def _names(cards: tuple[Card, ...]) -> list[str]:
    return [str(card) for card in cards]


def _cards_view(game: Game) -> Json:
    where = dict.fromkeys(game.dungeon, "dungeon") | dict.fromkeys(game.room, "room")
    return [
        {
            "id": str(card),
            "value": card.value,
            "suit": card.suit,
            "kind": card.kind,
            "where": where.get(card, "faced"),
        }
        for card in sorted(game.deck, key=card_order)
    ]


def _place_view(game: Game, card: Card, way_out: bool) -> Json:
    hero = game.hero
    options: list[Json] = []
    for move in card.moves(hero, game.settings) if game.outcome == "playing" else ():
        fatal = _after(game, move).health <= 0
        options.append({**move_view(game, move), "fatal": fatal, "askFirst": fatal and way_out})
    bar = None
    if isinstance(card, Monster) and hero.weapon and len(options) == 1:
        bar = "worn" if card.value > hero.weapon_limit(game.settings) else "off"
    obvious = len(options) == 1 or (len(options) == 2 and _strike_costs_nothing(game, card))
    return {"card": str(card), "options": options, "obvious": obvious, "weaponBar": bar}


def _strike_costs_nothing(game: Game, card: Card) -> bool:
    """Bare hands are no real choice if they kill, or if the wear would spare no monster that is left."""
    if _after(game, Face(card)).health <= 0:
        return True
    before = game.hero.weapon_limit(game.settings)
    after = _after(game, Face(card, armed=True)).weapon_limit(game.settings)
    others = (other for other in game.room + game.dungeon if isinstance(other, Monster) and other != card)
    return not any(after < other.value <= before for other in others)


def _weapon_view(game: Game, weapon: Weapon) -> Json:
    hero = game.hero
    limit = hero.weapon_limit(game.settings) if hero.slain else None
    return {"card": str(weapon), "on": hero.weapon_on, "slain": _names(hero.slain), "limit": limit}


def _ending_view(game: Game) -> Json:
    positions = list(game.positions())
    return {
        "score": game.score,
        "monsters": game.monsters_left,
        "bonus": game.bonus,
        "healths": [position.hero.health for position in positions],
        "moves": [move_view(position, move) for position, move in zip(positions, game.history, strict=False)],
    }
