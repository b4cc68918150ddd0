"""Each hero, boon, twist, joker and boss does what its words say, and no pair of them breaks the game."""

from collections import Counter
from itertools import product

import pytest

from karczma.dice.chance import Chance
from karczma.messages import LANGUAGES, translate
from karczma.scoundrel.cards import SUITS, Hero
from karczma.scoundrel.expedition.cards import BOSSES, Merchant, Smith
from karczma.scoundrel.expedition.catalogue import BOONS, HEROES, RANKS, TWISTS
from karczma.scoundrel.expedition.floors import FLOORS, floor_deck
from karczma.scoundrel.expedition.traits import bend_of
from karczma.scoundrel.game import Game
from karczma.scoundrel.settings import Settings

TRAITS = HEROES | BOONS | TWISTS
KINDS = {**SUITS, "M": Merchant, "F": Smith, **{boss.SUIT: boss for boss in BOSSES}}
FILLER = " 2C 3C 4C 5C 2S 3S 4S 5S"


def after(name, cards, moves, health=20):
    deck = [KINDS[card[-1]](int(card[:-1]), card[-1]) for card in (cards + FILLER).split()]
    game = Game.deal(deck, Settings(health=40), Hero(health, bend=bend_of([TRAITS[name]] if name else [])))
    for text in moves.split():
        game = game.play(next(move for move in game.legal_moves() if str(move) == text))
    return game


# The health, from 20, the weapon's power, and its limit (14 is unworn).
@pytest.mark.parametrize(
    ("name", "moves", "expected"),
    [
        ("", "6D 9C:w 7S:b", (10, 6, 9)),
        ("knight", "6D 9C:w 10C:w", (13, 6, 11)),
        ("herbalist", "2H 3H", (27, 0, 0)),
        ("brawler", "6D 9C:w 7S:b", (12, 6, 9)),
        ("heart", "2H", (24, 0, 0)),
        ("whetstone", "6D 9C:w", (18, 7, 10)),
        ("oil", "6D 9C:w", (17, 6, 12)),
        ("honey", "2H 3H", (27, 0, 0)),
        ("glass", "6D 9C:w 5H", (22, 8, 9)),
        ("pact", "6D 9C:w 7S:b", (12, 6, 9)),
        ("buckler", "6D 7C:b 7S:b 8S:b", (0, 6, 14)),
        ("stance", "6D 7C:b 7S:b 6S:b", (2, 6, 14)),
        ("boots", "6D 9C:w 7S:b", (14, 6, 9)),
        ("silver", "6C:b 7S:b", (10, 0, 0)),
        ("snare", "8C:b 7S:b", (8, 0, 0)),
        ("sling", "10D 12C:w 11C:w", (19, 10, 11)),
        ("fury", "7C:b 6C:b 6S:b", (3, 0, 0)),
        ("lunge", "6D 10C:w 9C:w", (16, 6, 9)),
        ("leech", "6D 9C:w 6C:w", (20, 6, 6)),
        ("pipe", "avoid", (25, 0, 0)),
        ("scrap", "6D 7D", (30, 7, 14)),
        ("sheath", "9D 9C:w 8C:w", (20, 9, 10)),
        ("chalice", "6D 9C:w 2H", (20, 6, 14)),
        ("feather", "14C:b 13C:b 12C:b", (0, 0, 0)),
        ("runes", "6D 9C:w 7C:w", (17, 7, 7)),
        ("crypt", "6C:b 7S:b", (6, 0, 0)),
        ("den", "6C:b 7S:b", (6, 0, 0)),
        ("ambush", "6C:b", (13, 0, 0)),
        ("flood", "6D 9C:w", (17, 6, 8)),
        ("miasma", "5H", (23, 0, 0)),
        ("thorns", "6D 9C:w 7S:b", (8, 6, 9)),
        ("squeeze", "avoid", (18, 0, 0)),
        ("forge", "6D 7C:w 9C:w", (15, 4, 14)),
        ("altar", "6D 6C:w 3H", (21, 6, 6)),
        ("", "6D 6C:w 0M:w", (27, 0, 0)),
        ("", "6D 0M:b", (22, 6, 14)),
        ("", "6D 6C:w 0F:w", (20, 6, 14)),
        ("", "6D 6C:w 0F:b", (20, 8, 6)),
        ("", "6D 0F:b 7D", (20, 7, 14)),
        ("", "9D 16W:w", (13, 7, 16)),
        ("", "9D 17Q:w 9H", (12, 9, 17)),
        ("", "9D 6C:w 15G:w", (9, 9, 6)),
    ],
)
def test_a_rule_is_bent_as_its_words_say(name, moves, expected):
    game = after(name, " ".join(move.partition(":")[0] for move in moves.split() if move != "avoid"), moves)
    assert (max(0, game.hero.health), game.hero.power, game.hero.weapon_limit(game.settings)) == expected


def test_who_may_avoid_and_at_what_price():
    assert [after("rogue", "", "avoid " * count).avoid_bar for count in range(3)] == [None, None, "thrice"]
    assert after("", "12W", "").avoid_bar == "guarded"
    assert after("squeeze", "", "avoid", health=2).hero.health == 1


def test_healing_never_raises_the_dead_and_the_feather_does():
    assert after("altar", "2D 9C", "2D 9C:w", health=7).outcome == "lost"
    assert after("feather", "9C", "9C:b", health=7).hero.health == 12


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trait_and_card_has_words_with_all_its_figures(language):
    for trait in (*TRAITS.values(), *RANKS):
        assert translate(language, f"expedition.trait.{trait.name}")
        marks = {name: f"<{name}>" for name in trait.figures.keys() - {"flights"}}
        text = translate(language, f"expedition.trait.{trait.name}.text", marks)
        assert all(mark in text for mark in marks.values()), trait.name
    decks = (floor_deck(str(seed), len(FLOORS) - 1, RANKS[:rank]) for seed in range(12) for rank in (1, 5))
    assert all(translate(language, f"scoundrel.card.{card}") for deck in decks for card in deck)


@pytest.mark.parametrize("twist", TWISTS)
def test_every_pair_of_boon_and_twist_keeps_the_invariants_under_random_play(twist):
    for number, (boon, hero) in enumerate(product(BOONS.values(), HEROES.values())):
        chance, traits = Chance(twist, number), (hero, boon, TWISTS[twist], *RANKS)
        deck = floor_deck(f"{twist}-{number}", number % len(FLOORS), traits)
        assert len(set(deck)) == len(deck)
        # One hero in four is all but immortal, so that every pair is played to a floor's end too.
        full = 300 if hero.name == "knight" else 20
        game = Game.deal(deck, Settings(health=full), Hero(full, bend=bend_of(traits)))
        while game.outcome == "playing":
            game = game.play(chance.pick(game.legal_moves()))
            now = game.hero
            assert Counter(game.dungeon + game.room + game.discard + now.held) == Counter(deck)
            assert now.health <= full and now.power >= 0 and (now.weapon or not now.slain)
            assert len(game.history) <= 2 * len(deck)
        assert (game.outcome == "won") == (game.hero.health > 0) and (
            full == 20 or not game.room + game.dungeon
        )
