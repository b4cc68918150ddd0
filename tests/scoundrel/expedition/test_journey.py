from dataclasses import replace

import pytest

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.scoundrel.expedition.catalogue import BOONS, HEROES, RANKS, TWISTS
from karczma.scoundrel.expedition.floors import FLOORS, floor_deck, route_of
from karczma.scoundrel.expedition.journey import Charter, Expedition
from karczma_tools.scoundrel.bot import plan, play_expedition


def on_the_stairs(seed, hero="knight", rank=1):
    expedition = Expedition.begin(Charter(seed, hero, rank))
    while expedition.game.outcome == "playing":
        for move in plan(expedition.game):
            expedition = expedition.play(move)
    return expedition


def test_a_seed_names_five_twists_and_twelve_boons_with_none_twice():
    routes = [route_of(str(seed)) for seed in range(30)]
    for twists, offers, _ in routes:
        assert (len(set(twists)), len({boon for offer in offers for boon in offer})) == (5, 12)
    assert {twist for route in routes for twist in route.twists} == set(TWISTS.values())
    assert len({route.boss for route in routes}) == 3


def test_the_floors_are_the_same_whoever_goes_down_and_whatever_boons_they_take():
    ends = [play_expedition(Charter("same", hero, 1)) for hero in HEROES]
    depth = min(len(end.floors) for end in ends)
    assert depth > 1 and len({end.boons for end in ends}) > 1
    assert len({tuple(game.deck for game in end.floors[:depth]) for end in ends}) == 1


def test_twists_and_ranks_add_their_cards_and_the_boss_ends_each_third():
    def kinds(*traits):
        deck = floor_deck("a", 3, traits)
        return [sum(card.kind == kind for card in deck) for kind in ("monster", "weapon", "potion", "joker")]

    assert [kinds(), kinds(TWISTS["armoury"], *RANKS), kinds(TWISTS["cellar"])] == [
        [17, 4, 4, 1],
        [21, 6, 4, 1],
        [20, 4, 6, 1],
    ]
    assert (
        sum(
            card.value <= 5
            for card in set(floor_deck("a", 0, [TWISTS["nest"]])) - set(floor_deck("a", 0, []))
            if card.kind == "monster"
        )
        == 2
    )
    last = floor_deck("a", len(FLOORS) - 1, RANKS[:3])
    bosses = [(place, card.value - 2) for place, card in enumerate(last) if card.guards]
    assert bosses == list(zip((7, 16, len(last) - 1), route_of("a").boss.STRENGTHS, strict=True))


def test_on_the_stairs_the_hero_takes_one_boon_rests_and_brings_the_weapon_unworn():
    seen = set()
    for seed in range(25):
        before = on_the_stairs(str(seed))
        for boon in before.offer:
            left, now = before.game.hero, before.play(boon).game
            healed = left.health + 5 + boon.rest + max(0, boon.health)
            assert (now.settings.health, now.hero.health) == (20 + boon.health, min(20 + boon.health, healed))
            assert (now.hero.slain, now.hero.honed) == ((), left.honed)
            assert not left.weapon or (
                now.hero.weapon.value == left.weapon.value and now.hero.weapon not in now.deck
            )
            assert before.score == 20 + left.health
            seen.add(boon.name)
    assert {"heart", "bedroll", "pact"} <= seen


def test_only_a_boon_on_offer_can_be_taken_and_only_on_the_stairs():
    stairs = on_the_stairs("1")
    other = next(boon for boon in BOONS.values() if boon not in stairs.offer)
    for expedition, text in [
        (stairs, other.name),
        (stairs, "avoid"),
        (stairs.play(stairs.offer[0]), stairs.offer[1].name),
    ]:
        with pytest.raises(Refusal, match="bad_move"):
            expedition.play(expedition.read(text))


def test_the_bot_does_not_see_the_order_of_the_deck():
    for game in play_expedition(Charter("blind", "rogue", 1)).floors[-1].positions():
        count = game.unseen_count
        twin = replace(game, dungeon=(*Chance(count).shuffled(game.dungeon[:count]), *game.dungeon[count:]))
        assert game.outcome != "playing" or plan(twin) == plan(game)
