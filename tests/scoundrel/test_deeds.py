import pytest

from karczma.scoundrel.deeds import CLASSIC, EXPEDITION, deeds_of
from karczma.scoundrel.expedition.journey import Charter
from karczma.scoundrel.settings import DIFFICULTIES, NORMAL
from karczma_tools.scoundrel.bot import play_expedition
from tests.scoundrel.tables import played

EIGHT = "10D 9C:w 8C:w 7C:w 6C:w 5C:w 4C:w 3C:w"
# For each deed, a win that earns it and one that just misses.
GAMES = {
    "unscathed": ("2C:b 2H", "3C:b 2H"),
    "thread": ("10C:b 9C:b", "10C:b 8C:b"),
    "comeback": ("10C:b 8C:b 10H", "10C:b 7C:b 10H"),
    "one_blade": (f"{EIGHT} 2C:w", f"{EIGHT} 2C:b"),
    "knuckles": ("2D 14C:b", "2D 14C:w"),
    "thrift": ("5C:b 5H", "4C:b 5H"),
}
RUNS = {
    "lair homecoming headlong wrestler": ("d1", "brawler", 1),
    "bargain": ("d4", "knight", 1),
    "raider legend": ("d5", "knight", 5),
    "masterwork": ("d34", "knight", 1),
    "hoard": ("d98", "knight", 1),
}


def game_of(moves, settings=NORMAL):
    return played(" ".join(move.partition(":")[0] for move in moves.split()), moves, settings)


@pytest.mark.parametrize("name", GAMES)
def test_a_classic_deed_is_earned_and_just_missed(name):
    earned, missed = (deeds_of(game_of(moves)) for moves in GAMES[name])
    assert (name in earned, name in missed, "daylight" in missed) == (True, False, True)


def test_steadfast_allows_three_avoided_rooms():
    def won_after(avoids):
        game = played("2H 3H 4H 5H 6H 7H 8H 9H 10H 2D 3D 4D 5D 6D 7D 8D 9D")
        while game.outcome == "playing":
            game = game.play(
                "avoid" if game.can_avoid and game.history.count("avoid") < avoids else game.legal_moves()[0]
            )
        return deeds_of(game)

    assert ["steadfast" in won_after(avoids) for avoids in (3, 4)] == [True, False]


def test_classic_deeds_need_a_win_on_normal_or_hard():
    assert deeds_of(game_of("14C:b 13C:b")) == deeds_of(game_of("2H", DIFFICULTIES["easy"])) == []
    assert ["hard_won" in deeds_of(game_of("2H", DIFFICULTIES[level])) for level in ("hard", "normal")] == [
        True,
        False,
    ]
    assert CLASSIC.keys() == {*GAMES, "steadfast", "daylight", "hard_won"}


def test_each_deed_of_the_expedition_can_be_done_and_none_comes_with_an_early_death():
    assert set(" ".join(RUNS).split()) == EXPEDITION.keys()
    for names, charter in RUNS.items():
        assert set(names.split()) <= set(deeds_of(play_expedition(Charter(*charter))))
    ends = (play_expedition(Charter(str(seed), "knight", 5)) for seed in range(50))
    assert deeds_of(next(end for end in ends if len(end.floors) == 1)) == []
