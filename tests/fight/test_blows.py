import pytest

from karczma.characters.effects import Effect
from karczma.errors import Refusal
from karczma.fight import criticals, moves
from karczma.fight.conditions import CONDITIONS
from karczma.fight.events import Blow, Note
from karczma.fight.odds import Circumstances, special_rolls
from karczma.fight.order import coming_turns
from karczma.fight.play import draw_up, play
from karczma.fight.tactics import play_out
from karczma.fight.wards import Edge, Wards
from tests.fight.fighters import fighter, given, labels, miss, played

ARMOURED = {
    "life": 1000,
    "speed": 40,
    "near": 50,
    "far": 30,
    "shield_defence": 20,
    "armour_defence": 12,
    "absorb": {"tn": 40},
}


def duel(attacker=None, **target):
    return draw_up("duel", [[attacker or fighter()], [fighter("Cel", **ARMOURED | target)]])


def blow(fight, how=None, wounds=None, **rolls):
    """Roll names are written with `_` for a dot."""
    typed = {"hit": 5, "damage": 51} | {name.replace("_", "."): roll for name, roll in rolls.items()}
    after, events = play(fight, moves.Strike(1, None, how or Circumstances(), typed, wounds))
    return events[0], after


def chance(fight, **how):
    return blow(fight, Circumstances(**how))[0].odds.chance


@pytest.mark.parametrize(
    ("to_hit", "roll", "hit"),
    [(80, 30, True), (80, 31, False), (0, 5, True), (0, 6, False), (500, 95, True), (500, 96, False)],
)
def test_a_roll_up_to_the_chance_hits_and_the_ends_of_the_die_always_decide(to_hit, roll, hit):
    assert blow(duel(fighter(to_hit=to_hit)), hit=roll)[0].hit is hit


def test_what_changes_the_chance():
    assert chance(duel()) == 80 - 50
    assert chance(duel(fighter(attack={"ranged": True}))) == 80 - 30
    assert chance(duel(fighter(attack={"halves_shield": True}))) == 80 - 40
    assert chance(duel(), behind=True) == 80 - (12 - 30)
    assert chance(duel(), attackers=3, modifier=-7) == 73 - 40
    for who, kind, expected in [
        (1, "surprised", 98),
        (1, "half_light", 40),
        (0, "half_light", 20),
        (0, "high_ground", 40),
        (1, "exposed", 55),
    ]:
        assert chance(played(duel(), given(kind, who))) == expected


def test_each_attacker_after_the_first_lowers_the_defence_while_they_stand():
    fight = draw_up("crowd", [[fighter(), fighter(), fighter()], [fighter(**ARMOURED)]])
    chances = []
    for _ in range(3):
        fight, (struck, *_) = miss(fight)
        chances.append(struck.odds.chance)
    fight = played(miss(fight).fight, moves.ChangeLife((2,), "wound", 100))
    assert [*chances, miss(fight).events[0].odds.chance] == [30, 35, 40, 35]


def test_criticals_and_fumbles_by_chance():
    assert [special_rolls(chance) for chance in (-20, 5, 6, 100, 101, 200, 201, 300, 301)] == [
        *[(1, 97)] * 2, *[(2, 99)] * 2, *[(4, 100)] * 2, *[(8, 100)] * 2, (16, 100)
    ]  # fmt: skip
    specials = [blow(duel(), hit=roll)[0].special for roll in (2, 3, 98, 99)]
    assert specials == ["critical", None, None, "fumble"]
    assert blow(duel(fighter(attack={"critical_times": 2})), hit=4)[0].special == "critical"


@pytest.mark.parametrize(
    ("own", "roll", "wounds"),
    [
        (120, 50, 59),
        (120, 51, 61),
        (120, 1, 10),
        (29, 100, 85),
        (30, 100, 110),
        (200, 100, 110),
        (201, 100, 160),
        (201, 1, 0),
    ],
)
def test_the_second_roll_moves_the_damage_by_the_weapons_size(own, roll, wounds):
    struck, after = blow(duel(fighter(attack={"own_damage": {"tn": own}})), damage=roll)
    assert (struck.harms[0].wounds, after.participants[1].wounds) == (wounds, wounds)


def test_a_critical_multiplies_before_armour_and_the_undead_take_their_share_after():
    assert blow(duel(), hit=1, critical=20, absorb=30)[0].harms[0].wounds == 101 * 3 - 20
    assert (
        blow(duel(wards=Wards({"tn": 50})), hit=1, critical=95, absorb=100)[0].harms[0].wounds
        == (150 - 80) // 2
    )
    twice = blow(duel(), hit=1, critical=100, critical_1=60, critical_2=45, absorb=1)
    assert (twice[0].harms[0].wounds, twice[1].participants[1].speed) == (202, 20)


def test_a_beheading_kills_whatever_lives():
    for unliving, health in ((False, "dead"), (True, "standing")):
        assert blow(duel(life=5000, unliving=unliving), hit=1, critical=1)[1].participants[1].health == health


def test_every_row_of_every_table_can_be_played():
    for name in ("kl", "tn", "ob", "fumble"):
        rows = criticals.table(name)
        assert [roll for row in rows for roll in range(row.low, row.high + 1)] == list(range(1, 101))
        assert {row.condition for row in rows} <= {"", *CONDITIONS}
        armed = fighter(attack={"damage": {"tn" if name == "fumble" else name: 100}})
        fight = draw_up(name, [[armed, fighter(speed=30)], [fighter(**ARMOURED)]])
        for row in rows:
            rolls = {"hit": 100, "fumble": row.low} if name == "fumble" else {"hit": 1, "critical": row.low}
            after, (struck, *_) = play(fight, moves.Strike(2, rolls=rolls))
            if row.result.endswith(("_self", "_other")):
                assert [harm.victim for harm in struck.harms] == [row.result.endswith("_other")]
            assert sum(one.wounds for one in after.participants) == sum(harm.wounds for harm in struck.harms)


def test_a_fumble_exposes_through_the_next_round():
    fight = blow(duel(), hit=100, fumble=20)[1]
    held = []
    for _ in range(3):
        held.append((fight.round, labels(fight, 0)))
        fight = played(fight, moves.NextRound())
    assert held == [(1, ["exposed"]), (2, ["exposed"]), (3, [])]


@pytest.mark.parametrize(
    ("wounds", "health"),
    [(99, "standing"), (100, "agony"), (150, "agony"), (151, "mortal"), (199, "mortal"), (200, "dead")],
)
def test_from_standing_to_dead(wounds, health):
    assert blow(duel(life=100), wounds=wounds)[1].participants[1].health == health


def test_agony_and_bleeding_take_their_toll_each_round_until_tended():
    fight = played(
        duel(life=100), moves.ChangeLife((1,), "wound", 100), given("bleeding", 1, rounds=2, loss=7)
    )
    assert played(fight, *[moves.NextRound()] * 3).participants[1].wounds == 100 + 30 + 14
    tended = played(fight, given("tended", 1), moves.NextRound())
    assert tended.participants[1].wounds == 100
    assert played(tended, moves.ChangeLife((1,), "wound", 1), moves.NextRound()).participants[1].wounds == 111


def test_the_best_type_is_the_one_that_gets_through():
    both = fighter(attack={"damage": {"kl": 100, "tn": 130}})
    targets = (
        {},
        {"absorb": {"kl": 40, "tn": 120}},
        {"absorb": {"kl": 40, "tn": 120}, "wards": Wards({"kl": 0})},
    )
    assert [blow(duel(both, **target))[0].type for target in targets] == ["kl", "kl", "tn"]
    assert blow(duel(both, absorb={}))[0].type == "tn"


def test_typing_one_roll_leaves_the_others_as_they_were():
    damage = {
        play(duel(), moves.Strike(1, rolls={"hit": roll})).events[0].rolls["damage"] for roll in (5, 20)
    }
    assert len(damage) == 1
    with pytest.raises(Refusal, match="bad_roll"):
        blow(duel(), hit=101)


def test_a_fight_in_which_nobody_can_be_hurt_is_refused_at_once():
    def tortoises(absorb):
        return draw_up("shell", [[fighter(absorb={"tn": absorb}, life=3)]] * 2)

    with pytest.raises(Refusal, match="stalemate"):
        next(play_out(tortoises(150)))
    assert isinstance(next(play_out(tortoises(149))).events[0], Blow)


def test_surprise_leaves_only_armour_against_the_first_blow_and_costs_no_turn():
    """KG 82."""
    target = {"near": 80, "armour_defence": 17, "speed": 70}
    fight = played(duel(fighter(to_hit=90, attacks=2, speed=130), **target), given("surprised", 1, rounds=1))
    first, fight = blow(fight, hit=96)
    assert (first.odds.chance, chance(fight)) == (103, 10)
    assert [turn.who for turn in coming_turns(fight)] == [0, 1]


def test_a_critical_of_three_times_calls_for_a_test_of_current_dexterity():
    """KG 80, 83: whoever fails lies with armour and shield alone, less 30."""
    fight = duel(fighter(attacks=2), dexterity=35, figures={"ZR": 105})
    results = [blow(fight, hit=1, critical=20, balance=roll)[1] for roll in (35, 36)]
    assert [labels(after, 1) for after in results] == [[], ["prone"]]
    assert chance(results[1]) == 80 - (12 + 20 - 30)
    assert "balance" not in blow(fight, hit=1, critical=60)[0].rolls


@pytest.mark.parametrize("own", [20, 120, 250])
def test_a_fine_blow_adds_a_flat_50_and_a_weak_one_takes_it_off_whatever_the_weapon(own):
    """KG 80, 82."""
    fight = duel(fighter(attack={"own_damage": {"tn": own}}))
    assert blow(fight, hit=1, critical=95, absorb=60)[0].harms[0].wounds == 100 + 50 - 40
    assert blow(played(fight, given("weak", 0)))[0].harms[0].wounds == 100 - 50 - 40


def test_a_net_ignores_armour_and_entangles_or_holds_fast():
    """KG 93."""
    net = fighter(to_hit=128, attacks=2, attack={"damage": {}, "ignores_armour": True, "halves_shield": True})
    assert chance(duel(net)) == 128 - (50 - 12 - 10) == 100
    assert [labels(blow(duel(net), hit=roll)[1], 1) for roll in (10, 11, 96)] == [
        ["helpless"],
        ["entangled"],
        [],
    ]
    assert chance(blow(duel(net), hit=11)[1]) == 128 - 28 // 2


def test_a_pick_that_hits_loses_its_next_blow():
    """KG 92."""
    fight = duel(fighter(attacks=2, attack={"sticks": True}))
    assert [[turn.who for turn in coming_turns(blow(fight, hit=roll)[1])] for roll in (5, 96)] == [
        [1],
        [0, 1],
    ]


def test_a_buckler_meets_one_attack_a_round():
    """KG 102."""
    fight = duel(fighter(attacks=2, speed=130), one_parry_shield=True)
    after = blow(fight, hit=96)[1]
    assert [chance(fight), chance(after), chance(played(after, moves.NextRound()))] == [30, 50, 30]


def test_half_light_lowers_magic_too_and_passes_over_infravision():
    """KG 83."""
    fight = played(duel(fighter(infravision=True), figures={"UM": 90}), given("half_light", 0, 1))
    assert (chance(fight), fight.participants[1].figure("UM")) == (80 - 40, 80)


def test_a_small_target_is_harder_to_shoot_and_a_charge_doubles_the_damage():
    """KG 83, 87."""
    archer = fighter(attack={"ranged": True}, height=180)
    assert [chance(duel(archer, height=height)) for height in (0, 91, 90, 60)] == [50, 50, 25, 0]
    assert blow(duel(), Circumstances(charge=True))[0].harms[0].wounds == 101 * 2 - 40


def test_protective_magic_still_covers_the_helpless():
    """KG 83."""
    shielded = moves.Affect((1,), (Effect("defence", 25, "spell", "Tarcza"),))
    assert chance(played(duel(), shielded, given("helpless", 1))) == 80 - (12 + 25 - 30)


def test_only_the_right_weapon_harms_a_warded_creature_even_by_a_beheading():
    """KMG 171."""
    ghost = {"wards": Wards(harmed_by="silver")}
    silver = fighter(attack={"edge": Edge("silver")})
    assert [blow(duel(one, **ghost))[0].harms[0].wounds for one in (fighter(), silver)] == [0, 61]
    assert blow(duel(**ghost), hit=1, critical=1)[1].participants[1].wounds == 0


def test_a_test_is_of_the_full_or_the_current_figure_or_a_share_and_the_immune_need_none():
    """KG 82; KMG 169."""
    fight = duel(dexterity=35, figures={"ZR": 105, "Odp4": 61, "Odp2": 5}, wards=Wards(immune=frozenset({2})))
    asked = [("ZR", 1), ("aZR", 1), ("aSZ", 2), ("Odp4", 10)]
    tests = [play(fight, moves.TestFigure((1,), figure, divisor=share)).events[0] for figure, share in asked]
    assert [test.needed for test in tests] == [105, 35, 20, 6]
    assert play(fight, moves.TestFigure((1,), "Odp2")).events == (Note("immune", 1, text="Odp2"),)


def test_the_place_s_conditions_end_with_the_fight_and_the_body_s_do_not():
    given_all = [given("half_light", 1), given("poisoned", 1, loss=3), given("blunted", 1)]
    for last in (moves.End(), moves.Leave((1,))):
        assert labels(played(duel(), *given_all, last), 1) == ["poisoned", "blunted"]
