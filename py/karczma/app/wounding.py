"""A wound or a healing that is typed beside someone's ŻYW, on a card, in the party or on a sheet."""

from karczma.app.context import Context
from karczma.characters.character import LOWEST_LIFE, Character
from karczma.dice.chance import Chance
from karczma.dice.notation import roll_amount
from karczma.errors import Refusal

MAX_BLOW = 9999


def wounded_by(context: Context, character: Character, amount: str, heal: bool) -> Character:
    """`amount` is a number or dice. `heal` gives the points back instead."""
    try:
        points = roll_amount(amount, Chance(context.entropy)).total
    except Refusal:
        points = 0
    if not 1 <= points <= MAX_BLOW:
        raise Refusal("npc.blow", high=MAX_BLOW)
    return character.wounded(-points if heal else min(points, max(0, character.life - LOWEST_LIFE)))
