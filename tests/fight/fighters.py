"""Fighters and fights for the tests."""

from karczma.characters.book.spells import OwnSpell
from karczma.characters.gear.manoeuvres import manoeuvres
from karczma.characters.magic.forms import Form
from karczma.characters.magic.reading import Known
from karczma.characters.skills.table import known_skills
from karczma.fight import moves
from karczma.fight.conditions import condition
from karczma.fight.events import Blow
from karczma.fight.fighters import Attack, Fighter, Order
from karczma.fight.order import current_turn
from karczma.fight.play import play
from tests.app.fight.master import rolled

MISS = {"hit": 96}


def fighter(
    name="Ork", life=100, speed=70, delay=3, attacks=1, to_hit=80, damage=100, attack=None, **figures
):
    weapon = Attack("Szabla", to_hit, {"tn": damage}, delay, attacks)._replace(**attack or {})
    return Fighter(name, life, speed, (weapon,), **figures)


def own_spell(segments, **form):
    """It costs 12 PM."""
    return OwnSpell("Pocisk", 1, segments, 12, Form(range="special", **form))


def knowing(caster, segments, **form):
    """The caster, now of level 4 and with a spell of their own, and the order to cast it."""
    spell = own_spell(segments, **form).spell
    return caster._replace(known_spells=(Known(spell, 4),)), Order(spell.key)


def played(fight, *all_moves):
    for move in all_moves:
        fight = play(fight, move).fight
    return fight


def given(kind, *who, rounds=None, loss=0):
    return moves.Affect(who, condition(kind, rounds, loss))


def labels(fight, who):
    return list(dict.fromkeys(effect.label for effect in fight.participants[who].effects))


def acting(fight):
    return fight.participants[current_turn(fight).who]


def miss(fight):
    """Whoever has the turn misses, plainly."""
    return play(fight, moves.Strike(fight.foes_of(acting(fight))[0].id, rolls=MISS))


def missed_rounds(fight, last_round):
    """The name and the moment of each blow, round by round."""
    rounds = {number: [] for number in range(fight.round, last_round + 1)}
    while fight.round <= last_round:
        fight, (blow, *_) = miss(fight)
        assert isinstance(blow, Blow)
        rounds[blow.round].append((fight.participants[blow.who].fighter.name, blow.moment))
    return list(rounds.values())


def _manoeuvres():
    """Every one that there is, for a level-6 soldier with a parry of 20 and a shield of 30."""
    known = {}
    for name in ("rycerz", "lowca", "gwardzista", "wojownik"):
        known |= known_skills(rolled("czlowiek", name, 6, 1)[0].build)
    return manoeuvres(known, (), 20, 30)


MANOEUVRES = _manoeuvres()
