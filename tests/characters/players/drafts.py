"""Drafts of a player's character, with plain dice wherever a test says nothing."""

import copy

from karczma.characters.figures.plan import Rules
from karczma.characters.players.creation import steps

WARRIOR = {
    "race/race=": "czlowiek",
    "profession/profession=": "wojownik",
    "faith/alignment=": "NN",
    "faith/god=": "none",
    "body/height:size:k100": "50",
    "body/mass:size:k100": "50",
}


def half(dice):
    return dice.times * (dice.sides // 2)


def drafted(until, entries=None):
    """Each die that the entries lack counts half its sides. Every flaw and gift is missed by that."""
    entries = {**WARRIOR, **(entries or {})}
    while True:
        progress = steps.follow(entries, Rules(), until)
        rolls = [roll for row in progress.rows[progress.step] for roll in row.rolls]
        lacking = {roll.key: str(half(roll.dice)) for roll in rolls if roll.key not in entries}
        if not lacking:
            return progress
        entries |= lacking


def row(progress, key):
    return next(one for one in progress.rows[key.partition("/")[0]] if one.key == key)


def problems(progress):
    return {
        key: refusal.code for one in progress.rows[progress.step] for key, refusal in one.problems.items()
    }


def rolled_by_site(before, step, chance, entries=None):
    """The one step after a progress, which saves going through all the earlier ones for each sample."""
    entries = entries or {}
    while True:
        progress = copy.copy(before)
        progress.entries, progress.step, progress.rows = entries, step, {step: []}
        steps.STEPS[step](progress)
        if progress.is_done(step):
            return progress
        for one in progress.rows[step]:
            entries = entries | one.rolled_by_site(chance)
