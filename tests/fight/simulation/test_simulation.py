from functools import partial

import pytest

from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.conditions import own_condition
from karczma.fight.simulation import fitting, running
from karczma.fight.simulation.running import simulate
from karczma.fight.simulation.summary import summary
from karczma.fight.state import Fight, Participant
from karczma.fight.tactics import MAX_ROUNDS
from karczma.work import finish
from karczma_tools.forecast.comparing import forecast, played_plainly
from karczma_tools.forecast.encounters import ENCOUNTERS
from tests.fight.fighters import fighter
from tests.fight.simulation import encounters
from tests.fight.simulation.encounters import begun, duel, fight_of
from tests.fight.simulation.same_dice import fast_wounds, plain_wounds

FIGHTS = {
    **ENCOUNTERS,
    **{
        one.__name__.upper(): partial(lambda made_up: fight_of(made_up()), one)
        for one in encounters.ENCOUNTERS
    },
}


def tally_of(fight, games):
    return finish(simulate(fight, games))


@pytest.mark.parametrize("name", FIGHTS)
def test_on_identical_dice_everyone_ends_with_the_wounds_that_the_plain_rules_give(name):
    fight, games = FIGHTS[name](), range(8)
    assert list(fast_wounds(fight, games)) == [plain_wounds(fight, game) for game in games]


def test_that_would_notice_one_point_of_damage():
    altered = fight_of([*duel(), moves.Affect((1,), own_condition("", None, {"damage": 1}))])
    assert list(fast_wounds(altered, range(8))) != [plain_wounds(fight_of(duel()), game) for game in range(8)]


@pytest.mark.parametrize("name", ["duel", "wolves"])
def test_many_games_at_once_come_out_as_plain_ones_do(name):
    """300 fights have a standard error of under 3 points. `karczma_tools.forecast` plays 5,000."""
    fight = ENCOUNTERS[name]()
    assert forecast(fight, 4000).wins == pytest.approx(played_plainly(fight, 300).wins, abs=7)


def test_a_seed_decides_the_result_and_batches_add_up(monkeypatch):
    fight = fight_of(duel())
    assert tally_of(fight, 500) == tally_of(fight, 500) != tally_of(fight._replace(seed="other"), 500)
    monkeypatch.setattr(running, "BATCH_GAMES", 300)
    progress = list(running.simulate(fight, 1000))
    assert progress == sorted(progress) and progress[0] == 0 and 0.9 < progress[-1] <= 1
    result = summary(fight, 1000)
    assert sum(result["wins"]) + result["draws"] == 1000
    assert [one["fell"] for one in result["fighters"]] == pytest.approx(
        result["wins"][::-1], abs=result["draws"]
    )


def test_a_fight_that_has_not_begun_starts_with_its_first_round():
    slayer, victim = fighter(speed=90, to_hit=300, damage=10**9), fighter(speed=10, life=10**8)
    tally = tally_of(fight_of(begun([[slayer], [victim]])[:-1]), 1000)
    assert tally.rounds[1] == pytest.approx(950, abs=25)
    assert tally.died[1] == tally.wins[0] > 980


def test_a_fight_that_drags_on_is_a_draw():
    wall = fighter(life=10**7, speed=10, delay=20, unliving=True)
    tally = tally_of(fight_of(begun([[wall], [wall]])), 20)
    assert (sum(tally.wins), tally.rounds) == (0, {MAX_ROUNDS: 20})


@pytest.mark.parametrize(
    ("sides", "code"),
    [
        ([[fighter(absorb={"tn": 500})]] * 2, "stalemate"),
        ([[fighter()] * 101, [fighter()] * 100], "too_many"),
        ([[fighter()]], "two_sides"),
    ],
)
def test_what_cannot_be_played_is_refused_before_any_work(sides, code):
    everyone = [(one, side) for side, members in enumerate(sides) for one in members]
    fight = Fight(
        "any", tuple(Participant(number, one, side=side) for number, (one, side) in enumerate(everyone))
    )
    with pytest.raises(Refusal, match=code):
        next(running.simulate(fight, 2000))


@pytest.mark.parametrize(
    ("aim", "start", "found"), [(0.5, 3, 50), (0.954, 90, 5), (0.2, 80, 80), (1.5, 9, 1), (0.01, 9, 90)]
)
def test_fitting_finds_the_nearest_amount_in_few_trials(aim, start, found):
    tried = []

    def chance_at(amount):
        tried.append(amount)
        yield 0.5
        return 1 - amount / 100

    search = fitting.fit(chance_at, range(1, 91), start, aim)
    with pytest.raises(StopIteration) as end:
        while True:
            next(search)
    assert end.value.value == found
    assert len(set(tried)) == len(tried) <= 14
