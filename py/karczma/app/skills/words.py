"""Formulas and their figures, in words."""

import re

from karczma.characters.figures.named import CURRENT, FREE_STRENGTH, LEVEL
from karczma.characters.figures.stats import RESISTANCE_FIGURES
from karczma.characters.templates import ATTRIBUTES
from karczma.characters.wording import Wording

_FULL = {current: full for full, current in CURRENT.items()}
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_WORDED = (LEVEL, FREE_STRENGTH, "Odp", "defence", "delay", "attacks", "taken", "wounding")


def figure_name(words: Wording, name: str) -> str:
    if name in _FULL:
        return words.say("skills.figure.current", name=_FULL[name])
    if name in RESISTANCE_FIGURES:
        return words.say("skills.figure.resistance", number=name.removeprefix("Odp"))
    return words.say(f"skills.figure.{name}") if name in _WORDED else name


def subject_name(words: Wording, subject: str) -> str:
    """In full, as a test's title."""
    if subject in ATTRIBUTES:
        return f"{subject} · {words.say(f'npc.attribute.{ATTRIBUTES.index(subject)}')}"
    name = figure_name(words, subject)
    return words.name(subject) if name == subject else name[0].upper() + name[1:]


def formula_words(words: Wording, formula: str) -> str:
    """`current ZR ÷ 2 + INT ÷ 10`"""
    if capped := re.fullmatch(r"min\((.+),(\d+)\)", formula):
        return words.say("skills.at_most", formula=formula_words(words, capped[1]), most=capped[2])
    named = re.sub(r"[^\W\d]\w*", lambda name: figure_name(words, name[0]), formula)
    spaced = re.sub("[-+*/]", lambda sign: f" {_SIGNS[sign[0]]}\u00a0", named).strip()
    return spaced.replace("\u00a0", "", 1) if formula[0] in "+-" else spaced
