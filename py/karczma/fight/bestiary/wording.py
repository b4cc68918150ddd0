"""What is particular to a monster, in words."""

from karczma.characters.character import Character
from karczma.characters.nature import Nature
from karczma.characters.wording import Wording
from karczma.fight.bestiary.fighters import natural_attacks


def traits(monster: Character, nature: Nature, words: Wording) -> list[tuple[str, str]]:
    """Each with its kind."""
    found = [
        ("poison", words.say("bestiary.trait.poison", name=words.name(attack.weapon.name)))
        for attack in nature.attacks
        if attack.poison
    ]
    if nature.harmed_by != "any":
        found.append(("harmed", words.say("bestiary.trait.harmed", by=nature.harmed_by)))
    for kind, percent in zip(("kl", "tn"), nature.takes, strict=True):
        if percent != 100:
            found.append(("takes", words.say(f"bestiary.trait.takes.{kind}", percent=percent)))
    if nature.unliving:
        found.append(("unliving", words.say("bestiary.trait.unliving")))
    if nature.breathes_fire:
        life = monster.attribute(0)
        found.append(
            ("fire", words.say("bestiary.trait.fire", least=life // 100, middle=life // 10, most=life))
        )
    if nature.antimagic:
        found.append(("antimagic", words.say("bestiary.trait.antimagic", percent=nature.antimagic)))
    return found


def with_note(monster: Character, nature: Nature, words: Wording) -> Character:
    """A character's card and exports show one weapon, so the note lists the natural attacks and the traits."""
    lines = [
        words.say(
            "bestiary.attack_line",
            name=words.name(attack.name),
            to_hit=attack.to_hit,
            damage=" / ".join(
                f"{amount} {words.say(f'npc.text.{kind}')}" for kind, amount in attack.damage.items()
            ),
            delay=attack.delay,
            blows=attack.attacks * attack.limbs,
        )
        for attack in natural_attacks(monster, nature)
    ]
    return monster._replace(note="\n".join((*lines, *(text for _, text in traits(monster, nature, words)))))
