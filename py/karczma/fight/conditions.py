"""The conditions that a fight gives. Each is a named effect on the person, like a spell or a poison."""

from collections.abc import Iterable, Mapping

from karczma.characters.effects import Effect

SOURCE = "fight"
# The source of a condition that the game master has named.
OWN_SOURCE = "master"

# Other figures follow from these.
_OF_THE_PERSON = ("ŻYW", "SF", "ZR", "SZ", "INT", "MD", "CH", "PR", "WI", "ZW", "BG", "antimagic")

# They take no turn.
_IDLE = Effect("idle")
# Their defence is only armour, skin and protective magic, less 30.
_HELPLESS = Effect("helpless")


def _divided(divisor: int, *targets: str) -> tuple[Effect, ...]:
    return tuple(Effect(target, divisor, operation="/") for target in targets)


def _changed(amount: int, *targets: str) -> tuple[Effect, ...]:
    return tuple(Effect(target, amount) for target in targets)


# Stored people hold these names.
CONDITIONS: Mapping[str, tuple[Effect, ...]] = {
    # KG 82-85. Surprise lasts until the first blow at them.
    "surprised": (_HELPLESS,),
    "stunned": (_IDLE, _HELPLESS),
    "helpless": (_IDLE, _HELPLESS),
    "prone": (_IDLE, Effect("prone")),
    "half_light": _changed(-10, "TR", "defence", "UM"),
    "blind": _divided(2, "TR"),
    "cramped": _divided(2, "TR", "defence", "UM"),
    "high_ground": _changed(10, "TR"),
    "in_water": _divided(2, "damage"),
    "slowed": _divided(2, "speed"),
    "bleeding": (Effect("wounds"),),
    "tended": (Effect("tended", until="wounded"),),
    # KG 93 and 109.
    "entangled": _divided(2, "TR", "defence", "damage", "attacks"),
    "disarmed": (Effect("disarmed"),),
    # The tables of criticals and fumbles, KG 79-82.
    "half_blind": _changed(-20, "TR", "defence"),
    "crippled": _divided(10, "speed", "dexterity"),
    "hamstrung": _divided(2, "speed", "dexterity"),
    "limping": _divided(2, "dexterity"),
    "exposed": _divided(2, "defence", "absorb"),
    "sprained": (*_changed(-10, "defence", "dexterity"), *_divided(2, "TR", "damage")),
    "blunted": (*_changed(-10, "TR"), *_divided(2, "damage")),
    "off_balance": (_IDLE,),
    "weak": (Effect("weak"),),
    # Monsters' powers.
    "paralysed": (_IDLE, _HELPLESS),
    "fleeing": (_IDLE,),
    "afraid": _divided(2, "TR", "defence"),
    "poisoned": (Effect("wounds"),),
}
# These belong to the place or the moment, and end with the fight. The rest go with the person.
OF_THE_PLACE = (
    *("surprised", "prone", "half_light", "blind", "cramped", "high_ground", "in_water"),
    *("entangled", "disarmed", "exposed", "off_balance", "weak", "fleeing", "afraid", "edited"),
)
# A second one of these comes on top of the first. Any other takes the place of its like.
STACKING = ("bleeding", "poisoned")


def condition(kind: str, rounds: int | None = None, loss: int = 0) -> tuple[Effect, ...]:
    """`loss` is the ŻYW lost at the end of each round."""
    changes = (one._replace(amount=loss) if one.target == "wounds" else one for one in CONDITIONS[kind])
    return tuple(change._replace(source=SOURCE, label=kind, rounds=rounds) for change in changes)


def own_condition(label: str, rounds: int | None, changes: Mapping[str, int]) -> tuple[Effect, ...]:
    """`changes` has what is added to each target. With none, it only runs its time."""
    given = {target: amount for target, amount in changes.items() if amount} or {"": 0}
    return tuple(Effect(target, amount, OWN_SOURCE, label, rounds=rounds) for target, amount in given.items())


def is_of_the_place(effect: Effect) -> bool:
    return effect.source == SOURCE and effect.label in OF_THE_PLACE


def by_name(effects: Iterable[Effect]) -> dict[tuple[str, str], tuple[Effect, ...]]:
    named: dict[tuple[str, str], tuple[Effect, ...]] = {}
    for effect in effects:
        named[effect.name] = (*named.get(effect.name, ()), effect)
    return named


def shaping_figures(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """Those from which a fighter's finished figures follow. The fight applies all the others itself."""
    return tuple(effect for effect in effects if effect.target.startswith(_OF_THE_PERSON))
