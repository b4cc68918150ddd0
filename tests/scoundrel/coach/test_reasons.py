"""Each kind of reason, checked by playing the real rules over many random positions."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import get_args

import pytest

from karczma.messages import LANGUAGES, catalogue, translate
from karczma.scoundrel.cards import Face
from karczma.scoundrel.coach import advice
from karczma.scoundrel.coach.advice import advise
from karczma.scoundrel.coach.reasons import FactKind, Grounds, compare, rival_of, room_line
from karczma.scoundrel.model import with_weapon_on
from karczma.scoundrel.settings import NORMAL, Settings
from karczma.work import finish
from tests.scoundrel.exhaustive import room_ends
from tests.scoundrel.tables import played, random_positions

RULES = (NORMAL, Settings(health=40), Settings(health=30, strict_wear=True))


class End:
    """Where an option's plan leads, by the real rules."""

    def __init__(self, game, option):
        moves = room_line(game.knowledge(), option).moves or ["avoid"]
        assert moves[0] == option.move
        steps = [with_weapon_on(game).play_all(moves[:count]) for count in range(len(moves) + 1)]
        self.game, self.hero = steps[-1], steps[-1].hero
        assert self.game.room_number == game.room_number + 1
        healed = sum(max(0, after.hero.health - before.hero.health) for before, after in pairwise(steps))
        self.wasted = (
            sum(self.values(game, "potion").elements())
            - sum(self.values(self.game, "potion").elements())
            - healed
        )
        self.fit = sum(
            Face(card, armed=True) in card.moves(self.hero, game.settings) for card in game.dungeon
        )

    @staticmethod
    def values(game, kind):
        return Counter(card.value for card in game.room + game.dungeon if card.kind == kind)

    def more(self, other, kind):
        return list((self.values(self.game, kind) - self.values(other.game, kind)).elements())


def edges(own, other):
    potions, weapons, gone = own.more(other, "potion"), own.more(other, "weapon"), other.more(own, "monster")
    armed = own.hero.weapon and other.hero.weapon
    claims = {
        "health": own.hero.health > other.hero.health and [own.hero.health - other.hero.health],
        "armed": own.hero.weapon and not armed and [own.hero.weapon.value],
        "weapon": armed and own.hero.power > other.hero.power and [own.hero.power, other.hero.power],
        "wear": armed and own.fit > other.fit and [own.fit - other.fit],
        "waste": own.wasted < other.wasted and [other.wasted - own.wasted],
        "potion_kept": len(potions) == 1 and potions,
        "potions_kept": len(potions) > 1 and [sum(potions)],
        "weapon_kept": weapons and [max(weapons)],
        "monster_gone": len(gone) == 1 and gone,
        "monsters_gone": len(gone) > 1 and [len(gone), sum(gone)],
        "escape": own.game.can_avoid and other.game.history[-1] == "avoid" and [True],
    }
    return {kind: figures for kind, figures in claims.items() if figures}


def figures(facts):
    return {kind: [one for name, one in values.items() if name != "card"] or [True] for kind, values in facts}


@pytest.fixture(scope="module")
def compared():
    """Reasons hold for any way that the coach picks, so it may do without its slower searches."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(advice, "BUDGET", 1)
        games = (game for seed in range(40) for game in random_positions(RULES[seed % 3], 44, str(seed)))
        rated = [(game, finish(advise(game.knowledge()))) for game in games if game.outcome == "playing"]
    return [
        (game, options[0], rival, compare(game.knowledge(), options[0], rival))
        for game, options in rated
        for rival in options
        if rival.end != options[0].end
    ]


def test_the_facts_are_all_the_ways_in_which_the_two_ends_of_the_room_differ(compared):
    checked = Counter()
    for game, best, rival, (gains, losses, _) in compared:
        if rival.end is None:
            after = with_weapon_on(game).play(rival.move)
            assert after.outcome == "lost" or not room_ends(after)
            assert (figures(gains), losses) == ({"survival": [True]}, [])
        else:
            own, other = End(game, best), End(game, rival)
            assert (figures(gains), figures(losses)) == (edges(own, other), edges(other, own))
        checked.update(kind for kind, _ in gains + losses)
    assert [kind for kind in get_args(FactKind) if checked[kind] < 5] == []


def test_it_owns_to_a_judgement_where_the_facts_show_no_gain(compared):
    grounds = Counter((found.grounds, bool(found.gains)) for *_, found in compared)
    assert grounds["facts", False] == 0
    assert 0 < grounds["judgement", True] < grounds["facts", True]


@pytest.mark.parametrize(
    ("deck", "moves", "grounds"), [("10D 9S 5S", "10D", "score"), ("2D 3D", "", "close")]
)
def test_between_two_wins_the_score_decides_or_nothing_does(deck, moves, grounds):
    known = played(deck, moves).knowledge()
    options = finish(advise(known))
    assert compare(known, options[0], rival_of(options)).grounds == grounds


def test_every_reason_has_words_in_both_languages(compared):
    samples = {kind: values for *_, found in compared for kind, values in found.gains + found.losses}
    for language in LANGUAGES:
        assert all(translate(language, f"coach.fact.{kind}", values) for kind, values in samples.items())
        assert {f"coach.why.{name}" for name in get_args(Grounds) if name != "facts"} <= catalogue(
            language
        ).keys()


def test_a_reason_does_not_depend_on_the_order_of_unseen_cards(compared):
    for game, best, rival, found in compared[::20]:
        count = game.unseen_count
        twin = replace(game, dungeon=game.dungeon[:count][::-1] + game.dungeon[count:])
        assert compare(twin.knowledge(), best, rival) == found
