"""Text forms: `14S` is a card, `9C:w` a move, and one line holds a whole game."""

import re
from collections.abc import Iterable
from string import ascii_letters
from typing import Annotated

from karczma.errors import Refusal
from karczma.scoundrel.cards import Card, Face, Monster, Move, full_deck, make_card
from karczma.scoundrel.game import Game
from karczma.scoundrel.settings import HIGHEST_VALUE, LOWEST_VALUE, MAX_HEALTH, NORMAL, ROOM_SIZE, Settings
from karczma.shapes import Checked, Coded
from karczma.untrusted import Untrusted

_CARD = re.compile(r"([2-9]|1[0-4])([CSDH])", re.IGNORECASE | re.ASCII)
_SETTINGS = re.compile(r"([0-9]{1,3})-([0-9]{1,2})-([0-9]{1,2})-([0-9]{1,2})-([0-9]{1,2})(b?)(s?)")
_QUOTED_LENGTH = 20
_PACKED = re.compile(_SETTINGS.pattern + r"/[a-zA-Z]{1,52}/[0-8]{0,100}")
_CARDS = dict(
    zip(ascii_letters, full_deck(Settings(diamonds=HIGHEST_VALUE, hearts=HIGHEST_VALUE)), strict=True)
)
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_AVOID = 2 * ROOM_SIZE


def parse_card(text: str) -> Card:
    if not (match := _CARD.fullmatch(text.strip())):
        raise Refusal("scoundrel.bad_card", text=text[:_QUOTED_LENGTH])
    return make_card(int(match[1]), match[2].upper())


def parse_move(text: str) -> Move:
    """
    >>> str(parse_move("9c:W"))
    '9C:w'
    """
    word = text.strip().lower()
    for plain in ("avoid", "off", "on"):
        if word == plain:
            return plain
    name, colon, how = word.partition(":")
    if _CARD.fullmatch(name):
        card = parse_card(name)
        if how in ("w", "b") if isinstance(card, Monster) else not colon:
            return Face(card, armed=how == "w")
    raise Refusal("scoundrel.bad_move", text=text[:_QUOTED_LENGTH])


def parse_deck(names: Iterable[str], settings: Settings = NORMAL) -> tuple[Card, ...]:
    """Some or all of the cards that these settings allow, each once, top card first."""
    deck = tuple(map(parse_card, names))
    if not deck:
        raise Refusal("scoundrel.empty_deck")
    unused = set(full_deck(settings))
    for position, card in enumerate(deck):
        if card in unused:
            unused.remove(card)
        elif card in deck[:position]:
            raise Refusal("scoundrel.card_twice", card=str(card))
        else:
            raise Refusal("scoundrel.foreign_card", card=str(card))
    return deck


def read_settings(data: Untrusted) -> Settings:
    clubs, spades, diamonds, hearts = (
        data[suit].integer(LOWEST_VALUE, HIGHEST_VALUE) for suit in ("clubs", "spades", "diamonds", "hearts")
    )
    health = data["health"].integer(1, MAX_HEALTH)
    return Settings(
        health, clubs, spades, diamonds, hearts, data["potion_bonus"].flag(), data["strict_wear"].flag()
    )


def format_settings(settings: Settings) -> str:
    """Health, the top club, spade, diamond and heart, then `b` for the bonus and `s` for strict wear.

    >>> format_settings(NORMAL)
    '20-14-14-10-10'
    """
    figures = (settings.health, settings.clubs, settings.spades, settings.diamonds, settings.hearts)
    return "-".join(map(str, figures)) + "b" * settings.potion_bonus + "s" * settings.strict_wear


def parse_settings(text: str) -> Settings:
    if not (match := _SETTINGS.fullmatch(text)):
        raise Refusal("scoundrel.bad_settings", text=text[:_QUOTED_LENGTH])
    values = (*map(int, match.groups()[:5]), bool(match[6]), bool(match[7]))
    return read_settings(Untrusted(dict(zip(vars(NORMAL), values, strict=True))))


def format_game(game: Game) -> str:
    """`settings/deck/moves`: it plays the same whatever becomes of the difficulties or the shuffle."""
    moves = game.history if game.hero.weapon_on else (*game.history, "off")
    return "/".join(
        (format_settings(game.settings), " ".join(map(str, game.deck)), " ".join(map(str, moves)))
    )


def pack_game(game: Game) -> str:
    """As `format_game` in a quarter of the space: a letter a card, and a digit a move.

    The digit is the card's place in the room from 0, and 4 more with the weapon; 8 avoids.
    """
    deck = "".join(_LETTERS[card] for card in game.deck)
    moves = "".join(
        str(before.room.index(move.card) + ROOM_SIZE * move.armed if isinstance(move, Face) else _AVOID)
        for before, move in zip(game.positions(), game.history, strict=False)
    )
    return f"{format_settings(game.settings)}/{deck}/{moves}"


def check_packed(text: str) -> str:
    """Its form only, which is far quicker than playing it through."""
    if not _PACKED.fullmatch(text):
        raise Refusal("scoundrel.bad_game")
    return text


def unpack_game(text: str) -> Game:
    rules, letters, digits = check_packed(text).split("/")
    settings = parse_settings(rules)
    game = Game.deal(parse_deck((str(_CARDS[letter]) for letter in letters), settings), settings)
    for digit in map(int, digits):
        armed, place = divmod(digit, ROOM_SIZE)
        if digit == _AVOID:
            game = game.play("avoid")
        elif place < len(game.room) and (not armed or isinstance(game.room[place], Monster)):
            game = game.play(Face(game.room[place], bool(armed)))
        else:
            raise Refusal("scoundrel.bad_game")
    return game


def parse_game(text: str) -> Game:
    parts = text.split("/")
    if len(parts) != 3:
        raise Refusal("scoundrel.bad_game")
    settings = parse_settings(parts[0])
    game = Game.deal(parse_deck(parts[1].split(), settings), settings)
    return game.play_all(map(parse_move, parts[2].split()))


# In records: settings as `format_settings` writes them, and a game as `pack_game` does.
Rules = Annotated[Settings, Coded(lambda data: parse_settings(data.text(40)), format_settings)]
Packed = Annotated[str, Checked(check_packed)]
