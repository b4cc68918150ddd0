"""What is particular to a monster, in words."""

from collections.abc import Iterator
from itertools import groupby

from karczma.characters.character import MAX_NOTE_LENGTH, Character
from karczma.characters.wording import Wording
from karczma.dice.formula import Formula
from karczma.fight.characters import fighter_of
from karczma.fight.fighters import Fighter
from karczma.fight.powers import Consequence, Power

ROUNDS_A_MINUTE = 6
_UNITS = (("days", 24 * 60 * ROUNDS_A_MINUTE), ("hours", 60 * ROUNDS_A_MINUTE))


def traits(fighter: Fighter, words: Wording) -> list[tuple[str, str]]:
    """Each with its kind: its wards, each power that the fight applies, and then the rest by name and page."""
    applied = [power for power in fighter.powers if power.when]
    found = [*_wards(fighter, words)]
    for _, tiers in groupby(applied, key=lambda power: power.name):
        first, *others = tiers
        facts = " ".join(workings(power, words) for power in (first, *others))
        found.append(
            (first.kind, f"{_cited(first, words)}: {words.say(f'bestiary.when.{first.when}')}. {facts}")
        )
    if named := [_cited(power, words) for power in fighter.powers if not power.when]:
        found.append(("other", words.say("bestiary.trait.other", powers=", ".join(named))))
    return found


def with_note(monster: Character, words: Wording) -> Character:
    """A character's card and exports show one weapon, so the note lists the natural attacks and the traits."""
    fighter = fighter_of(monster)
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
        for attack in fighter.attacks
        if attack.natural
    ]
    note = "\n".join((*lines, *(text for _, text in traits(fighter, words))))
    return monster._replace(note=note[:MAX_NOTE_LENGTH])


def _wards(fighter: Fighter, words: Wording) -> Iterator[tuple[str, str]]:
    wards = fighter.wards
    if wards.harmed_by != "any":
        yield "harmed", words.say("bestiary.trait.harmed", by=wards.harmed_by)
    if wards.takes:
        shares = (f"{words.say(f'npc.text.{kind}')} {percent}%" for kind, percent in wards.takes.items())
        yield "takes", words.say("bestiary.trait.takes", shares=", ".join(shares))
    if fighter.unliving:
        yield "unliving", words.say("bestiary.trait.unliving")
    if wards.immune:
        names = (words.say(f"npc.resistance.{number}").lower() for number in sorted(wards.immune))
        yield "immune", words.say("bestiary.trait.immune", names=", ".join(names))
    for kind in ("hardness", "barrier", "antimagic", "regeneration"):
        if amount := getattr(wards, kind):
            yield kind, words.say(f"bestiary.trait.{kind}", amount=amount)


def _cited(power: Power, words: Wording) -> str:
    return words.name(power.name) + (f" (KMG {power.page})" if power.page else "")


def workings(power: Power, words: Wording) -> str:
    """`ŻYW 50–99: ½ Odp6 → paralysed for k10 rounds; otherwise death.`"""
    life = f"ŻYW {power.life_from}–{power.life_below - 1}" if power.life_below else f"ŻYW {power.life_from}+"
    steps = [_step(power, one, words) for one in power.consequences if one.divisor or not one.is_harmless]
    if power.range:
        steps.append(words.say("bestiary.power.range", metres=power.range))
    if power.drains:
        steps.append(words.say("bestiary.power.drains", amount=power.drains))
    if power.saps:
        steps.append(words.say("bestiary.power.saps", figure=power.saps))
    if power.store is not None:
        steps.append(words.say("bestiary.power.uses", count=power.store // power.cost))
    text = f"{life}: " * bool(power.life_from or power.life_below) + "; ".join(steps)
    return f"{text[:1].upper()}{text[1:]}."


def _step(power: Power, consequence: Consequence, words: Wording) -> str:
    outcome = _outcome(consequence, words)
    if not consequence.divisor:
        return words.say("bestiary.power.otherwise", outcome=outcome) if power.consequences[1:] else outcome
    save = f"Odp{power.resistance}" + (f"/{consequence.divisor}" if consequence.divisor > 1 else "")
    save += f" ≥ {power.threshold}" if power.threshold else f" − {power.penalty}" if power.penalty else ""
    return f"{save} → {outcome}"


def _outcome(consequence: Consequence, words: Wording) -> str:
    _, wounds, state, rounds, until_saved, fatal, bleed = consequence
    time = _time(rounds, words) if rounds else ""
    facts = [words.say("bestiary.power.wounds", dice=str(wounds))] if wounds else []
    if fatal:
        facts.append(
            words.say("bestiary.power.death_in", time=time) if time else words.say("bestiary.power.death")
        )
    elif state:
        lasts = words.say("bestiary.power.until_saved") if until_saved else time
        facts.append(f"{words.say(f'bestiary.state.{state}')} {lasts}".strip())
    if bleed:
        facts.append(words.say("bestiary.power.bleed", amount=bleed))
    return ", ".join(facts) or words.say("bestiary.power.nothing")


def _time(rounds: Formula, words: Wording) -> str:
    least, most = rounds.lowest or 1, rounds.highest
    unit, size = next(((unit, size) for unit, size in _UNITS if least % size == 0), ("rounds", 1))
    span = str(rounds) if most is None else "–".join(dict.fromkeys((str(least // size), str(most // size))))
    return words.say(f"bestiary.power.{unit}", span=span)
