import pytest

from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.conditions import own_condition
from karczma.fight.simulation import fitting, running
from karczma.fight.simulation.summary import summary, tally_of
from karczma.fight.state import Fight, Participant
from karczma.fight.tactics import MAX_ROUNDS
from tests.fight.fighters import fighter
from tests.fight.simulation.encounters import (
    ENCOUNTERS,
    PLAIN_GAMES,
    begun,
    disagreements,
    duel,
    fight_of,
    plain_outcomes,
)


@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_it_agrees_with_the_plain_rules_within_sampling_error(encounter):
    tally = tally_of(fight_of(encounter()), 6000)
    assert 0.1 < tally.wins[0] / tally.games < 0.9
    assert disagreements(tally, *plain_outcomes(encounter, PLAIN_GAMES)) == {}


def test_the_comparison_would_notice_a_wrong_rule():
    altered = fight_of([*duel(), moves.Affect((1,), own_condition("", None, {"TR": 25}))])
    assert ("wins", 0) in disagreements(tally_of(altered, 6000), *plain_outcomes(duel, PLAIN_GAMES))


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
    fight = Fight("any", tuple(Participant(number, *pair) for number, pair in enumerate(everyone)))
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
