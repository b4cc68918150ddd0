"""What a caster does when nobody plays them: saves a friend, or else casts whatever is worth more than a blow."""

from collections.abc import Iterator

from karczma.characters.magic.forms import HELPLESS, IDLE
from karczma.characters.magic.reading import span
from karczma.fight.distance import metres_between, reaches
from karczma.fight.fighters import Order
from karczma.fight.magic.arsenal import COUNTED, BattleSpell, arsenal
from karczma.fight.magic.enchanting import SOURCE
from karczma.fight.magic.orders import Plan, bar_to, is_immune, known_by, reach
from karczma.fight.magic.working import save_needed
from karczma.fight.odds import odds_of, prospects
from karczma.fight.state import Fight, Participant

# A friend is healed once they have less than this part of their ŻYW.
BADLY_HURT = 3
# The rounds of a foe's blows that a spell is reckoned to spare, if it stops them or only hampers them.
_STOPPED, _HAMPERED = 2, 0.5
# Later, a blessing would come too late to pay.
_LAST_ROUND_TO_AID = 2


def choose_spell(fight: Fight, one: Participant, *, counted_only: bool = False) -> Order | None:
    """`counted_only` keeps to what the forecast counts: wounds and healing."""
    if not one.fighter.known_spells or one.struck or not may_cast(one):
        return None
    spells = [spell for spell in arsenal(one.fighter) if spell.cost <= one.magic]
    if healing := _healing(fight, one, [spell for spell in spells if spell.use == "heal"]):
        return healing
    foes = fight.foes_of(one)
    options = [
        option
        for spell in spells
        if spell.use != "heal" and (spell.use in COUNTED or not counted_only)
        for option in (_aiding if spell.use == "aid" else _harming)(fight, one, spell)
    ]
    worth, order = max(options, key=lambda option: option[0], default=(0, None))
    in_reach = [foe for foe in foes if reaches(one.in_hand, metres_between(one, foe))]
    return order if worth > max((blows_worth(one, foe) for foe in in_reach), default=0) else None


def may_cast(one: Participant) -> bool:
    return not one.has("silenced") and (one.figure("UM") or 0) > 0


def fresh_targets(fight: Fight, one: Participant) -> tuple[int, ...] | None:
    """Other foes, if all those at whom a harmful spell was begun have fallen since. Else None."""
    assert one.casting
    order = one.casting.order
    if any(fight.participants[who].standing for who in order.targets):
        return None
    begun = [spell for spell in arsenal(one.fighter) if (spell.reading.spell.key, spell.form) == order[:2]]
    options = (
        option
        for spell in begun
        if spell.use in ("wound", "hinder")
        for option in _harming(fight, one, spell)
    )
    return next((other.targets for _, other in options if other.targets), None)


def blows_worth(one: Participant, foe: Participant) -> float:
    """The wounds that a round of their blows gives, on average."""
    attack = one.in_hand
    mean = max((prospect.mean for prospect in prospects(one, attack, foe).values()), default=0)
    return (
        mean * odds_of(one, attack, foe, 0).percent / 100 * attack.attacks * attack.limbs / attack.per_rounds
    )


def _order(spell: BattleSpell, targets: list[Participant]) -> Order:
    return Order(spell.reading.spell.key, spell.form, None, tuple(one.id for one in targets))


def mean_of(spell: BattleSpell) -> float:
    return sum(span(spell.amount)) / 2


def _open_to(caster: Participant, spell: BattleSpell, everyone: list[Participant]) -> list[Participant]:
    """Those whom it can reach and touch, and who do not bear it already."""
    reading, furthest = spell.reading, reach(spell.reading)
    return [
        one
        for one in everyone
        if (furthest is None or metres_between(caster, one) <= furthest) and not bar_to(reading, one)
        if spell.use == "heal"
        or not any(effect.name == (SOURCE, reading.spell.name) for effect in one.effects)
    ]


def _healing(fight: Fight, one: Participant, spells: list[BattleSpell]) -> Order | None:
    friends = [other for other in fight.present() if other.side == one.side]
    seen_to = {who for other in friends if other.casting for who in other.casting.order.targets}
    hurt = [
        other
        for other in friends
        if other.life_left * BADLY_HURT < other.fighter.life and other.id not in seen_to
    ]
    for patient in sorted(hurt, key=lambda other: other.life_left / other.fighter.life):
        if fitting := [spell for spell in spells if _open_to(one, spell, [patient])]:
            return _order(
                max(fitting, key=lambda spell: (min(mean_of(spell), patient.wounds), -spell.cost)), [patient]
            )
    return None


def _harming(fight: Fight, one: Participant, spell: BattleSpell) -> Iterator[tuple[float, Order]]:
    foes = [foe for foe in _open_to(one, spell, fight.foes_of(one)) if not is_immune(spell.reading, foe)]
    if spell.use == "hinder":
        worths = {foe.id: _hindering(one, spell, foe) for foe in foes if foe.can_act}
        foes = sorted((foe for foe in foes if foe.can_act), key=lambda foe: -worths[foe.id])[: spell.targets]
        yield sum([worths[foe.id] for foe in foes]), _order(spell, foes)
    elif foes and 2 * spell.backlash < one.life_left:
        foes = sorted(foes, key=lambda foe: foe.life_left)[: spell.targets]
        hits = spell.targets if spell.reading.form.area_unit == "darts" else len(foes)
        yield mean_of(spell) * hits - spell.backlash, _order(spell, foes)


def _hindering(caster: Participant, spell: BattleSpell, foe: Participant) -> float:
    reading, form = spell.reading, spell.reading.form
    plan = Plan(known_by(caster, reading.spell.key), reading, (), False)
    saves = min(max(save_needed(caster, plan, foe, form.save), 0), 100) if form.save else 0
    stops = any(target in (*IDLE, *HELPLESS, "dead") for change in form.effect for target in change.targets)
    return (100 - saves) / 100 * blows_worth(foe, caster) * (_STOPPED if stops else _HAMPERED)


def _aiding(fight: Fight, one: Participant, spell: BattleSpell) -> Iterator[tuple[float, Order]]:
    """On themselves, or on the friend who strikes hardest. It is reckoned as half a round of that one's blows."""
    foes, is_own = fight.foes_of(one), spell.reading.form.area_unit == "caster"
    friends = (
        [one] if is_own else [other for other in fight.present() if other.side == one.side and other.can_act]
    )
    if any("silenced" in change.targets for change in spell.reading.form.effect):
        friends = [other for other in friends if not other.fighter.known_spells]
    if foes and fight.round <= _LAST_ROUND_TO_AID and (friends := _open_to(one, spell, friends)):
        best = max(friends, key=lambda other: blows_worth(other, foes[0]))
        worth = blows_worth(foes[0], one) if is_own else blows_worth(best, foes[0])
        yield worth / 2, _order(spell, [best])
