"""A blow rolled from a sheet. The foe is on the game master's table, so only their defence can be told."""

from typing import Annotated, Literal, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.people import PersonId
from karczma.app.skills.trials import Typed, read_die, read_modifier
from karczma.characters.character import Character
from karczma.characters.skills.trials import SIDES, passes
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.fight import odds
from karczma.fight.entrants import finished_fighter
from karczma.fight.fighters import MAX_ATTACKS, NOBODY
from karczma.fight.state import Participant
from karczma.shapes import Between


class LoneBlow(TypedDict):
    percent: int
    hitDie: int | None
    damageDie: int | None
    outcome: Literal["", "hit", "miss", "critical", "fumble"]
    # The highest defence that this roll hits. None where the roll alone decides.
    reaches: int | None
    # By type, before what the foe's armour absorbs.
    damage: list[tuple[str, int]]


def alone(character: Character) -> Participant:
    return Participant(0, finished_fighter(character), character.wounds, effects=character.effects)


@operation
def strike(
    context: Context,
    person: PersonId,
    attack: Annotated[int, Between(0, MAX_ATTACKS)],
    defence: Typed = "",
    hit: Typed = "",
    damage: Typed = "",
    rolls: bool = False,
) -> LoneBlow:
    """If it `rolls`, a die that is not typed is thrown. Nothing is stored."""
    striker, chance, guard = (
        alone(people.load(context, person)),
        Chance(context.entropy, "blow"),
        read_modifier(defence),
    )
    if attack >= len(striker.fighter.attacks):
        raise Refusal("game.stale")
    weapon = striker.fighter.attacks[attack]
    chances = odds.odds_of(striker, weapon, Participant(1, NOBODY._replace(near=guard, far=guard)), 0)
    hit_die, damage_die = (read_die(text) or (chance.die(SIDES) if rolls else None) for text in (hit, damage))
    blow: LoneBlow = {
        "percent": chances.percent,
        "hitDie": hit_die,
        "damageDie": damage_die,
        "outcome": "",
        "reaches": None,
        "damage": [],
    }
    if hit_die is None:
        return blow
    if odds.ALWAYS_HITS < hit_die < odds.ALWAYS_MISSES:
        blow["reaches"] = chances.chance + guard - hit_die
    if not passes(hit_die, chances.percent):
        return {**blow, "outcome": "fumble" if hit_die >= chances.fumble else "miss"}
    for kind in weapon.damage if damage_die else ():
        spread = odds.spread(damage_die or 0, odds.own_damage(weapon, kind))
        blow["damage"].append((kind, max(0, odds.damage_of(striker, weapon, kind) + spread)))
    return {**blow, "outcome": "critical" if hit_die <= chances.critical else "hit"}
