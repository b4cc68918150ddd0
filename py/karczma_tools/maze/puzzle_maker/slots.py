"""What each puzzle must be. The maker deals boards until one fits."""

from typing import Any, NamedTuple


class Slot(NamedTuple):
    idea: str
    par: int
    # The least and most cells between the hero and the chest.
    gap: tuple[int, int]
    # Every solution does each of these, as often as it is named, and none that is marked "-".
    needs: str = ""
    # Tricks laid near the way, "close-" to the hero or "far-" off. "?" is any that cannot send them home, or none.
    tricks: str = ""
    energy: int = 0
    cooldown: int = 0
    # "middle", "edge" or "home": where the chest lies.
    place: str = "middle"
    # The normal bot's first turn must throw par away.
    fools_bot: bool = True
    most_solutions: int = 3
    # Without its traps, plain walking would win.
    decoy: bool = False


def lesson(*args: Any, **kwargs: Any) -> Slot:
    """It shows a rule for the first time, so the obvious move may be the right one."""
    return Slot(*args, **{"fools_bot": False, "most_solutions": 2, **kwargs})


COURSE = {
    "warrior": [
        lesson("shift", 1, (2, 2), "shift chest", cooldown=3, most_solutions=1),
        lesson("mend", 2, (3, 3), "shift -chest -late-shift", cooldown=3, most_solutions=1),
        lesson("own-line", 2, (2, 2), "own-line", cooldown=3, most_solutions=1),
        lesson("smash", 1, (2, 2), "power -action"),
        Slot("smash-and-shift", 2, (3, 4), "power shift"),
        lesson("spikes", 2, (3, 4), "spikes shift", "spikes"),
        Slot("two-shifts", 3, (4, 5), "shift shift", cooldown=3),
        Slot("incoming", 2, (2, 4), "incoming", place="edge"),
        Slot("practice", 3, (4, 6), "power shift", "?"),
        Slot("trial", 3, (4, 6), "power shift shift", "?", most_solutions=2),
    ],
    "thief": [
        lesson("sprint", 1, (4, 4), "power -action"),
        lesson("disarm", 1, (3, 4), "disarm power shift", "pit"),
        lesson("boots", 2, (5, 5), "boots shift", "close-boots", cooldown=3),
        lesson("swap", 1, (3, 3), "swap", energy=3),
        Slot("plan-ahead", 2, (5, 6), "early-shift"),
        Slot("crystal", 2, (4, 6), "crystal paid", "crystal"),
        Slot("wrap", 2, (7, 10), "wrap", place="edge"),
        Slot("practice", 2, (4, 6), "shift shift", "?"),
        Slot("practice", 3, (6, 8), "shift shift", "? ?"),
        Slot("trial", 3, (6, 8), "action action action", "?", most_solutions=2),
    ],
    "ninja": [
        lesson("vault", 1, (3, 3), "power -action"),
        Slot("traps", 2, (3, 4), "shift -pit", "pit", decoy=True),
        lesson("power-first", 1, (1, 1), "power-first"),
        Slot("recharge", 2, (4, 5), "late-power shift", cooldown=1),
        lesson("last-step", 2, (4, 5), "spikes shift", "close-spikes"),
        Slot("anchor", 3, (6, 7), "chest chest"),
        Slot("retreat", 3, (3, 5), "retreat"),
        Slot("practice", 2, (5, 7), "boots power shift", "boots ?"),
        Slot("practice", 3, (5, 7), "power shift shift", "?"),
        Slot("trial", 3, (5, 7), "power action action action", "? ?", most_solutions=2),
    ],
    "fairy": [
        lesson("twist", 1, (2, 2), "power -action"),
        lesson("float", 2, (3, 4), "float power", "pit spikes"),
        Slot("twist-and-shift", 2, (3, 4), "power shift"),
        Slot("twist-twice", 2, (3, 4), "power power"),
        Slot("twist-ahead", 3, (5, 6), "early-twist", most_solutions=4),
        Slot("practice", 2, (3, 4), "power chest", "?", most_solutions=2),
        Slot("practice", 2, (5, 6), "boots power shift", "boots"),
        Slot("practice", 3, (6, 6), "power shift", "?"),
        Slot("practice", 3, (6, 6), "power power chest", "?"),
        Slot("trial", 3, (6, 6), "power effort effort effort", "?", most_solutions=2),
    ],
    "mage": [
        lesson("blink", 1, (4, 4), "power -action"),
        lesson("cheap-swap", 2, (3, 3), "swap", energy=2, cooldown=8, most_solutions=4),
        lesson("blink-bonus", 1, (5, 6), "jump-boots shift", "boots"),
        lesson("fetch-boots", 1, (5, 5), "swap fetched-boots", "far-boots", energy=2, most_solutions=4),
        Slot("save-energy", 3, (5, 5), "late-swap", energy=1, cooldown=8, most_solutions=4),
        lesson("portal", 2, (7, 12), "portal", "close-portal", cooldown=8, place="home"),
        Slot("practice", 2, (5, 6), "power chest", "?"),
        Slot("practice", 2, (4, 6), "power action action", "?", most_solutions=2),
        Slot("practice", 3, (7, 8), "power action action", "?"),
        Slot("trial", 3, (7, 8), "power action action action", "?", most_solutions=2),
    ],
    "battle-mage": [
        lesson("rotate", 1, (2, 2), "rotate -wide"),
        lesson("rotate-corner", 2, (3, 3), "rotate -late-rotate -chest", most_solutions=3),
        Slot("rotate-wide", 2, (3, 4), "wide"),
        Slot("rotate-twice", 2, (3, 4), "rotate rotate"),
        Slot("rotate-bonus", 2, (5, 6), "rotate fetched-boots", "boots"),
        Slot("practice", 2, (3, 4), "rotate", "pit ?", most_solutions=1),
        Slot("practice", 3, (6, 6), "rotate rotate", "?"),
        Slot("practice", 3, (5, 6), "rotate rotate wide", "?"),
        Slot("trial", 3, (6, 6), "action action", "pit ?", most_solutions=1),
        Slot("final", 4, (7, 8), "action action rotate", "?", most_solutions=2),
    ],
}

# The pool of the days before the weeks were graded. It takes the classes in turn, and each class these in turn.
DAILY = {
    "warrior": [
        Slot("daily", 3, (4, 6), "effort effort", "? ?"),
        Slot("daily", 3, (4, 6), "effort effort", "?"),
    ],
    "thief": [
        Slot("daily", 3, (6, 8), "effort effort", "?"),
        Slot("daily", 2, (4, 6), "effort effort", "? ?"),
    ],
    "ninja": [
        Slot("daily", 3, (5, 7), "effort effort", "?"),
        Slot("daily", 3, (5, 7), "effort effort", "? ?"),
    ],
    "fairy": [
        Slot("daily", 3, (6, 6), "effort effort", "?"),
        Slot("daily", 3, (6, 6), "effort effort", "? ?"),
    ],
    "mage": [
        Slot("daily", 3, (7, 8), "effort effort", "?"),
        Slot("daily", 2, (4, 6), "effort effort", "? ?"),
    ],
    "battle-mage": [
        Slot("daily", 2, (3, 4), "effort effort", "? ?"),
        Slot("daily", 3, (6, 6), "effort effort", "?"),
    ],
}
# Fixed for good: a date finds its puzzle by this number.
DAILY_COUNT = 96


# From Monday: par, the fewest actions and powers of any solution, and whether the normal bot must go wrong.
WEEK = ((1, 1, False), (2, 2, False), (2, 3, True), (3, 2, False), (3, 3, True), (3, 4, True), (4, 4, True))
# Fixed for good, as above. With four mirrors, a board comes back after 52 weeks.
WEEK_COUNT = 13
# The steps that a class's power adds to its reach, once.
_STRIDES = {"warrior": 0, "thief": 2, "ninja": 1, "fairy": 0, "mage": 2, "battle-mage": 0}
# By par. The others have too many ways to play a turn for so deep a search.
_DEEP_HEROES = {3: ("warrior", "thief", "ninja", "fairy", "mage"), 4: ("ninja", "warrior", "mage")}


def week_slots() -> dict[str, tuple[str, Slot]]:
    slots = {}
    for index in range(WEEK_COUNT * len(WEEK)):
        week, weekday = divmod(index, len(WEEK))
        par, efforts, fools_bot = WEEK[weekday]
        heroes = _DEEP_HEROES.get(par, tuple(_STRIDES))
        hero = heroes[(week + weekday) % len(heroes)]
        reach = 2 * par + _STRIDES[hero]
        # Alone, the Battle-Mage has only his one action a turn.
        needs = "action " + "effort " * (min(efforts, par) if hero == "battle-mage" else efforts)
        gap = (reach - (par == 2 or (par > 2 and hero != "fairy")), reach)
        slots[f"week-{index}"] = hero, Slot("daily", par, gap, needs, "?" * (par < 4), fools_bot=fools_bot)
    return slots


def course_slots() -> dict[str, tuple[str, Slot]]:
    return {
        f"{hero}-{number}": (hero, slot)
        for hero, slots in COURSE.items()
        for number, slot in enumerate(slots, 1)
    }


def daily_slots() -> dict[str, tuple[str, Slot]]:
    heroes = list(DAILY)
    days = [(heroes[index % len(heroes)], index // len(heroes)) for index in range(DAILY_COUNT)]
    return {f"pool-{index}": (hero, DAILY[hero][turn % 2]) for index, (hero, turn) in enumerate(days)}
