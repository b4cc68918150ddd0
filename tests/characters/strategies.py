from hypothesis import strategies as st

from karczma.characters.cells import Cell
from karczma.characters.figures.plan import RULE_SETS, Rules
from karczma.characters.generation.orders import Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls
from karczma.characters.templates import Profession, Race, WeaponLine

CELLS = st.sampled_from(
    [Cell(constant, die) for constant in (0, 1, 3, 20, 9999) for die in (None, "+")]
    + [Cell(0, die) for die in ("k5", "k10", "k50", "k100")]
)
NAMES = st.sampled_from(["Elf", "Łuki proste", "Żmij"])


def cells(count):
    return st.tuples(*[CELLS] * count)


def races(names=NAMES):
    weapons = st.lists(st.builds(WeaponLine, names, CELLS), max_size=6).map(tuple)
    return st.builds(Race, names, cells(11), cells(10), weapons, *[st.just("")] * 3)


def professions(names=NAMES):
    return st.builds(
        Profession, names, cells(11), cells(10), CELLS, CELLS, cells(12), st.just(""), st.just(0)
    )


def sheets(names=NAMES):
    return races(names) | professions(names)


@st.composite
def characters(draw):
    requests = tuple(
        ProfessionRequest(profession, range(level := draw(st.integers(0, 100)), level + 1), slot)
        for slot, profession in enumerate(
            draw(st.lists(professions() | st.sampled_from(["any", "commoner"]), max_size=2))
        )
    )
    race = draw(races() | st.sampled_from([None, "any"]))
    order = Order(
        race,
        "any",
        requests,
        rules=Rules(draw(st.booleans()), draw(st.booleans()), draw(st.sampled_from(RULE_SETS))),
    )
    return next(iter(Fresh(order, draw(st.text(max_size=3)), KeptRolls())))
