"""What play brings a character: PD, gold and levels."""

from karczma.characters.advancement import LevelChoices, gain_level, level_offer
from karczma.characters.cells import SIDES
from karczma.characters.character import Character
from karczma.characters.ledger.fields import counted_experience
from karczma.characters.players.creation.training import mastered_roll
from karczma.characters.players.numbers import MAX_EXPERIENCE, MAX_PURSE, whole_number
from karczma.characters.profile import Profile
from karczma.characters.templates import ATTRIBUTES
from karczma.characters.things.money import read_signed_money
from karczma.dice.chance import Chance
from karczma.errors import Refusal


def with_experience(character: Character, added: str) -> Character:
    held = counted_experience(character)
    return character._replace(experience=held + whole_number(added, -held, max(0, MAX_EXPERIENCE - held)))


def with_gold(character: Character, added: str) -> Character:
    amount = read_signed_money(added)
    if amount < 0 and character.purse + amount < 0:
        raise Refusal("players.too_dear")
    return character._replace(purse=min(MAX_PURSE, character.purse + amount))


def level_gains(character: Character, career: int) -> dict[str, int]:
    """What the next level is sure to add to each figure that no die decides, with all that multiplies it."""
    offer = level_offer(character, career)
    rolled = {one.name.removesuffix("2") for one in offer.dice}
    any_dice = {one.name: SIDES[one.die] - 1 for one in offer.dice}
    after = gain_level(character, Chance(0), LevelChoices(career, rolls=any_dice))
    pairs = zip(ATTRIBUTES, character.figures().attributes, after.figures().attributes, strict=True)
    gains = {name: new - old for name, old, new in pairs if name not in rolled and new != old}
    return {name: gains.get(name, gain) for name, gain in offer.gains.items()}


def take_level(character: Character, chance: Chance, choices: LevelChoices) -> Character:
    """A master fencer is so with every new weapon too, and the deaf learn no spells."""
    after, profile = gain_level(character, chance, choices), character.profile or Profile()
    new = [
        one._replace(roll=mastered_roll(profile, one.group) or one.roll)
        for one in after.learned[len(character.learned) :]
    ]
    after = after._replace(learned=(*character.learned, *new))
    if profile.effect_on("spells"):
        taken = after.last_level and after.last_level._replace(spells=(), magic_points=0)
        return after._replace(spells=character.spells, magic_points=character.magic_points, last_level=taken)
    return after
