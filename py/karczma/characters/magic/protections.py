"""What effects make of wounds on their way to the body."""

from karczma.characters.effects import Effect, Effects, applied, without
from karczma.dice.chance import Chance

TAKEN, WARD, UNTOUCHABLE = "taken", "ward", "untouchable"
# KG 170: a halo of inviolability fades by so much in each of its ten rounds.
HALO_PERCENT_A_ROUND = 10


def is_protection(effect: Effect) -> bool:
    return effect.target.partition(".")[0] in (TAKEN, WARD, UNTOUCHABLE, "evasion")


def suffered(effects: Effects, wounds: int, chance: Chance, *kinds: str) -> tuple[int, Effects]:
    """The wounds that are left, and the effects after them. `kinds` are `blows`, `shots`, `spells` or an Odp's number."""
    if wounds <= 0 or not effects:
        return wounds, effects
    if _is_evaded(effects, chance, kinds):
        return 0, effects
    wounds = max(0, applied(wounds, effects, TAKEN, *(f"{TAKEN}.{kind}" for kind in kinds)))
    for ward in [effect for effect in effects if effect.target == WARD]:
        if ward.amount > wounds:
            worn = ward._replace(amount=ward.amount - wounds)
            return 0, tuple(worn if effect == ward else effect for effect in effects)
        wounds -= ward.amount
        # A ward with no time of its own is all that its spell lives on.
        others = tuple(effect for effect in effects if effect != ward)
        effects = others if ward.rounds else without(effects, *ward.name)
    return wounds, effects


def _is_evaded(effects: Effects, chance: Chance, kinds: tuple[str, ...]) -> bool:
    left = max([effect.rounds or 0 for effect in effects if effect.target == UNTOUCHABLE], default=0)
    percent = max(left * HALO_PERCENT_A_ROUND, applied(0, effects, *(f"evasion.{kind}" for kind in kinds)))
    return percent > 0 and chance.die(100) <= percent
