import pytest

from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.events import Note
from karczma.fight.fighters import Attack
from karczma.fight.order import coming_turns, current_turn
from karczma.fight.play import draw_up, play
from tests.fight.fighters import acting, fighter, given, knowing, labels, miss, missed_rounds, played


def line_up():
    """They strike once each, in the order of their names."""
    a, b, c, d = (fighter(name, speed=speed) for name, speed in zip("abcd", (90, 80, 70, 60), strict=True))
    return draw_up("order", [[a, c], [b, d]])


def names(fight, last_round):
    return ["".join(name for name, _ in blows) for blows in missed_rounds(fight, last_round)]


def test_the_rulebooks_orc_goblin_and_dwarf():
    orc, goblin = (
        fighter("orc", speed=73, delay=3, attacks=2),
        fighter("goblin", speed=60, delay=2, attacks=2),
    )
    fight = draw_up("KG 83", [[orc, goblin], [fighter("dwarf", speed=55, delay=4, attacks=2)]])
    fight = played(fight, moves.Act((0, 1), "draw", 1), moves.Act((2,), "belt", 2))
    assert [turn.moment for turn in coming_turns(fight)] == [33, 30, 10, 3]
    assert missed_rounds(fight, 2) == [
        [("orc", 33), ("goblin", 30), ("goblin", 10), ("orc", 3)],
        [("dwarf", 50), ("orc", 43), ("goblin", 40), ("goblin", 20), ("orc", 13), ("dwarf", 10)],
    ]


def test_a_tie_goes_to_the_higher_speed():
    fight = draw_up("tie", [[fighter("a", speed=60, delay=2)], [fighter("b", speed=70, delay=3)]])
    assert missed_rounds(fight, 1) == [[("b", 40), ("a", 40)]]


def test_a_blow_slower_than_a_round_is_carried_as_long_as_it_takes():
    fight = draw_up("slow", [[fighter("a", speed=40, delay=10)], [fighter("b", speed=30, delay=10)]])
    assert (fight.round, missed_rounds(fight, 4)) == (3, [[("a", 20)], [("b", 20)]])


def test_a_crossbow_shoots_once_spanned_and_then_every_third_round():
    crossbow = fighter("a", speed=100, delay=5, attack={"per_rounds": 3, "ready_delay": 1})
    assert names(draw_up("bolt", [[crossbow], [fighter("b")]]), 4) == ["aab", "b", "b", "ab"]


def test_natural_attacks_each_strike_and_limbs_land_together():
    jaws, paws = (
        Attack("pysk", 80, {"kl": 70}, 4, natural=True),
        Attack("łapy", 80, {"tn": 70}, 2, limbs=2, natural=True),
    )
    bear = fighter("bear", speed=100)._replace(attacks=(jaws, paws))
    expected = [("bear", 60), ("bear", 40), ("bear", 40), ("man", 5)]
    assert missed_rounds(draw_up("bear", [[bear], [fighter("man", speed=35)]]), 2) == [expected] * 2


def test_changing_weapons_gives_no_further_blow():
    two = fighter("a", speed=100)
    fight = draw_up("swap", [[two._replace(attacks=two.attacks * 2)], [fighter("b", speed=40)]])
    assert names(played(miss(fight).fight, moves.Hold(0, 1)), 2) == ["b", "ab"]


def test_a_spell_lands_after_its_casting_time_and_takes_as_long_to_recover_from():
    mage, order = knowing(fighter("mage", speed=110, delay=1, figures={"UM": 220}), 4, save="Odp5")
    fight = draw_up(
        "spell", [[moves.Entrant(mage, magic=20)], [fighter("orc", speed=100, delay=1, figures={"Odp5": 60})]]
    )
    fight = played(fight, moves.BeginSpell(0, order))
    assert [(turn.who, turn.moment) for turn in coming_turns(fight)][:2] == [(1, 90), (0, 70)]
    fight = miss(fight).fight
    after, (cast, save, *_) = play(fight, moves.CastSpell((1,), {"cast": 95, "save.1": 53}))
    assert (cast.worked, save.needed, save.passed, after.participants[0].magic) == (True, 52, False, 8)
    assert after.round == 2, "one spell a round, and no blow after it (KG 65)"
    assert not play(fight, moves.CastSpell((1,), {"cast": 96})).events[0].worked


def test_the_fallen_are_skipped_at_the_start_of_a_new_round_too():
    fight = played(miss(line_up()).fight, moves.ChangeLife((0,), "wound", 100))
    assert names(fight, 3) == ["bcd"] * 3


def test_the_round_neither_stalls_nor_jumps_when_the_order_changes():
    fight = miss(miss(line_up()).fight).fight
    hasted = played(fight, moves.Revise(3, fighter("d", speed=200)), moves.Revise(0, fighter("a", speed=31)))
    assert (hasted.round, names(hasted, 3)) == (1, ["dc", "dbca", "dbca"])
    last_leaves = played(miss(fight).fight, moves.Leave((3,)))
    assert (last_leaves.round, names(last_leaves, 2)) == (2, ["abc"])


def test_removing_whoever_acts_does_not_skip_the_next():
    fight = miss(line_up()).fight
    assert names(played(fight, moves.Leave((acting(fight).id,))), 2) == ["cd", "acd"]


def test_a_latecomer_starts_from_the_present_moment_and_displaces_nobody():
    fight = played(miss(line_up()).fight, moves.Join(0, (moves.Entrant(fighter("x", speed=200, delay=1)),)))
    assert names(fight, 2) == ["bxcd", "xabcd"]


def test_whoever_is_healed_in_mid_round_gets_no_turn_back():
    fight = played(line_up(), moves.ChangeLife((0,), "wound", 100))
    fight = played(miss(fight).fight, moves.ChangeLife((0,), "heal", -50))
    assert missed_rounds(fight, 1) == [[("c", 40), ("d", 30), ("a", 10)]]


def test_an_ambush_halves_the_chance_against_surprise_which_ends_with_the_first_round():
    """KG 82."""
    rolls = {"test.2": 41, "test.3": 30}
    assert labels(played(line_up(), moves.Surprise((2, 3), rolls=rolls)), 2) == []
    fight = played(line_up(), moves.Surprise((2, 3), True, rolls))
    assert [labels(fight, 2), labels(fight, 3), labels(played(fight, moves.NextRound()), 2)] == [
        ["surprised"],
        [],
        [],
    ]


def moments(fight, name, last_round):
    return [[moment for who, moment in blows if who == name] for blows in missed_rounds(fight, last_round)]


def against_one(one, *first_moves):
    return played(draw_up("order", [[one], [fighter("b", speed=200)]]), *first_moves)


def test_a_carried_blow_forfeits_the_next_round_s_own():
    """KG 83, 87: SZ 45 with a sabre strikes once a round, whichever is chosen."""
    sabre = fighter("a", speed=45, delay=3, attacks=2)
    assert moments(against_one(sabre), "a", 4) == [[15]] * 4
    assert moments(against_one(sabre, moves.SetCarrying((0,), True)), "a", 4) == [[15], [30]] * 2
    dagger = fighter("a", speed=35, delay=2, attacks=3)
    assert moments(against_one(dagger), "a", 4) == [[15], [30, 10]] * 2
    assert moments(against_one(dagger, moves.SetCarrying((0,), False)), "a", 2) == [[15]] * 2


@pytest.mark.parametrize("carries", [None, True])
def test_a_dragon_too_slow_for_all_its_attacks_still_uses_its_tail(carries):
    delays = {"jaws": 4, "paws": 3, "tail": 5}
    attacks = tuple(Attack(name, 80, {"tn": 70}, delay, natural=True) for name, delay in delays.items())
    fight = against_one(fighter("a", speed=75)._replace(attacks=attacks), moves.SetCarrying((0,), carries))
    used = []
    while fight.round <= 2:
        fight, (blow, *_) = miss(fight)
        used += [blow.weapon] * (blow.who == 0)
    assert used[:3] == ["jaws", "paws", "tail"]


def test_two_weapons_strike_in_one_round_one_after_the_other():
    """KG 78."""
    one = fighter("a", speed=100, attacks=2)
    dagger, bow = Attack("", 50, {"kl": 50}, 1, off_hand=True), Attack("", 50, {"kl": 50}, 4, ranged=True)
    one = one._replace(attacks=(*one.attacks, dagger, bow))
    assert moments(against_one(one), "a", 1) == [[70, 40, 30]]
    assert moments(against_one(one, moves.Hold(0, 2)), "a", 1) == [[50]]


def test_skipping_a_round_gives_nobody_a_head_start():
    assert missed_rounds(played(line_up(), moves.NextRound()), 2) == missed_rounds(line_up(), 1)


def test_slowing_works_at_once_and_for_a_round_from_its_moment():
    fight = played(miss(line_up()).fight, given("slowed", 2, rounds=1))
    assert moments(fight, "b", 3) == [[10], [50], [50]]


@pytest.mark.parametrize("blows_before", [0, 1, 2, 3])
def test_a_round_s_stun_costs_one_round_s_blows_whenever_it_is_given(blows_before):
    fight = line_up()
    for _ in range(blows_before):
        fight = miss(fight).fight
    struck = moments(played(fight, given("stunned", 2, rounds=1)), "b", 3)
    assert struck == ([[], [], [50]] if blows_before > 1 else [[], [50], [50]])


def casting(magic=20, **spell):
    mage, order = knowing(fighter("mage", speed=110, near=60, far=10, figures={"UM": 90}), 4)
    fight = draw_up("spell", [[moves.Entrant(mage, magic=magic)], [fighter("orc", speed=100, delay=1)]])
    return played(fight, moves.BeginSpell(0, order._replace(**spell)))


def test_a_caster_has_no_weapon_s_defence_and_a_wound_costs_the_spell_and_its_points():
    """KG 65, 83, 160."""
    after, (blow, *_) = miss(casting())
    assert (blow.odds.defence, after.participants[0].casting.name) == ((("far", 10),), "Pocisk")
    for move in (moves.ChangeLife((0,), "wound", 1), given("stunned", 0), moves.Act((0,), "shout", 1)):
        after, events = play(casting(), move)
        assert (after.participants[0].casting, after.participants[0].magic) == (None, 8)
        assert Note("lost_spell", 0, 12, "Pocisk") in events


def test_points_that_are_lacking_come_from_the_body_or_not_at_all():
    """KG 64."""
    with pytest.raises(Refusal, match="no_points"):
        casting(9)
    mage = casting(9, from_body=True).participants[0]
    assert (mage.magic, mage.wounds, mage.casting.name) == (0, 30, "Pocisk")


def test_armour_slows_a_step_as_it_divides_speed():
    """KG 84."""
    assert moments(against_one(fighter("a", speed=100, step=4), moves.Step((0,), 1)), "a", 1) == [[30]]


def test_rounds_do_not_run_on_while_everyone_is_held():
    fight = played(line_up(), given("helpless", 0, 1, 2, 3))
    assert (fight.round, current_turn(fight)) == (1, None)
    assert played(line_up(), given("stunned", 0, 1, 2, 3, rounds=2)).round == 3
