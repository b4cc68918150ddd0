from dataclasses import replace

from karczma.scoundrel.coach.advice import advise
from karczma.scoundrel.coach.drills import GRADES, bundled_drills
from karczma.scoundrel.notation import unpack_game
from karczma.work import finish
from karczma_tools.scoundrel.drill_finding import PER_GRADE, confirm, grade_of


def rated(position):
    game = unpack_game(position)
    return game, finish(advise(game.knowledge()))


def test_today_s_coach_grades_every_bundled_drill_as_it_is_filed():
    for grade in GRADES:
        assert [grade_of(*rated(position)) for position in bundled_drills()[grade]] == [grade] * PER_GRADE


def test_playing_out_confirms_a_true_lead_and_not_a_claimed_one():
    for position in bundled_drills()["rogue"][:2]:
        game, options = rated(position)
        assert confirm(game.knowledge(), options)
        worst = next(option for option in reversed(options) if option.end)
        boasting = [replace(worst, chance=0.9), replace(options[0], chance=0.5)]
        assert not confirm(game.knowledge(), boasting, 200)
        assert not (confirm(game.knowledge(), [options[0], replace(worst, chance=options[0].chance - 0.04)]))
