"""Encounters of made-up fighters, in which the rare rules come up often."""

from karczma.characters.effects import Effect
from karczma.fight import moves
from karczma.fight.conditions import own_condition
from karczma.fight.fighters import Attack, Fighter
from karczma.fight.state import Fight
from karczma.fight.wards import Wards
from tests.fight.fighters import fighter, given, played

SEED = "karczma"
MAIL = {"kl": 40, "tn": 100, "ob": 70}


def begun(sides):
    """The moves that draw the sides up. Each encounter is a list of moves."""
    entrants = [
        tuple(one if isinstance(one, moves.Entrant) else moves.Entrant(one) for one in side) for side in sides
    ]
    return [*(moves.Join(side, members) for side, members in enumerate(entrants)), moves.NextRound()]


def fight_of(all_moves):
    return played(Fight(SEED), *all_moves)


def duel():
    sword = {"damage": {"kl": 110, "tn": 150}, "own_damage": {"kl": 100, "tn": 220}}
    knight = fighter("Knight", 170, 45, 6, attack=sword, near=55, far=40, shield_defence=30, absorb=MAIL)
    flail = {"damage": {"ob": 120}, "halves_shield": True, "own_damage": {"ob": 20}}
    return begun([[knight], [fighter("Brawler", 150, 75, 3, 2, 70, attack=flail, near=10)]])


def crowd():
    hero = fighter("Hero", 200, 90, 3, 2, 120, 130, near=60, absorb={"tn": 20})
    return begun([[hero], [fighter("Goblin", 90, 50 + n, 4, 1, 70, 100, near=20) for n in range(5)]])


def beast_and_undead():
    paws, jaws = (
        Attack("Paws", 75, {"tn": 110}, 3, limbs=2, natural=True),
        Attack("Jaws", 90, {"kl": 150}, 4, natural=True),
    )
    bear = Fighter("Bear", 330, 60, (paws, jaws), near=25, absorb={"kl": 30, "tn": 30})
    skeleton = fighter(
        "Skeleton", 75, 40, 3, 1, 85, 120, wards=Wards({"kl": 0, "tn": 50}), unliving=True, near=10
    )
    return begun([[bear], [skeleton] * 3])


def criticals_decide():
    """Ordinary blows hardly get through, and every other one is a critical."""
    plate = dict.fromkeys(MAIL, 130)
    fencer = fighter(
        "Fencer", 220, 80, 3, 2, 210, attack={"damage": {"kl": 90}, "critical_times": 5}, absorb=plate
    )
    reaper = fighter("Reaper", 240, 70, 3, 2, 450, attack={"damage": {"tn": 85}}, absorb=plate)
    return begun([[fencer], [reaper]])


def fumbles_decide():
    """Nobody can aim, and a stray blow kills."""
    blind = fighter("Blind", 60, 90, 1, 6, 0, 130, near=20)
    return begun([[blind] * 2, [blind._replace(speed=70)] * 2])


def under_way():
    """Three sides in mid-round, with wounds, conditions, a spanned crossbow, one down and one gone."""
    crossbow = {"ranged": True, "ready_delay": 1, "per_rounds": 2, "damage": {"kl": 140}}
    archer, orc = (
        fighter("Archer", 150, 60, 5, attack=crossbow, near=70, far=10),
        fighter(life=130, near=25, far=5),
    )
    sides = [
        [archer, orc],
        [moves.Entrant(orc, 60), orc, moves.Entrant(orc, 240)],
        [orc._replace(life=260), orc],
    ]
    return [
        *begun(sides),
        moves.Strike(3, rolls={"hit": 96}),
        moves.Leave((6,)),
        given("stunned", 1, rounds=2),
        moves.Affect((2,), own_condition("", 3, {"TR": 30, "defence": 25})),
        given("slowed", 3),
        given("bleeding", 5, loss=25),
        given("half_light", 0),
    ]


def enchanted():
    """A ward that wears out, a festering wound, a burning blade and a halo."""
    spells = [("ward", 150, None), ("taken", 15, 3), ("wounding", 20, None), ("untouchable", 0, 6)]
    gifts = [
        moves.Affect((at % 2,), (Effect(target, amount, "spell", target, rounds=rounds),))
        for at, (target, amount, rounds) in enumerate(spells)
    ]
    return [*duel(), *gifts]


ENCOUNTERS = (duel, crowd, beast_and_undead, criticals_decide, fumbles_decide, under_way, enchanted)
