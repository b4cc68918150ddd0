"""A spell's figures in words: worked out for a caster, or as the formulas that they come from."""

import re

from karczma.characters.magic.forms import ENDINGS, ROUNDS, Change
from karczma.characters.magic.reading import ALL, DEALT, TARGET_NAMES, Reading
from karczma.characters.templates import ATTRIBUTES
from karczma.characters.wording import Wording

_NOT_YET_KNOWN = re.compile("|".join((*TARGET_NAMES, DEALT)))
_SIGNS = str.maketrans({"*": "×", "-": "−"})
# Dice and formulas take the plural that this number does.
_MANY = 5


class SpellWords:
    def __init__(self, words: Wording, reading: Reading, *, worked_out: bool = True) -> None:
        self._say, self._words, self._reading = words.say, words, reading
        self._form, self._is_worked_out = reading.form, worked_out

    def gist(self) -> str:
        """What it does, in one line."""
        form = self._form
        does = [self._wounds(), self._healing(), self._changes(form.effect or form.caster_effect)]
        if form.only not in ("", "living", "not_mortal", "minded"):
            does.append(self._say(f"magic.only.{form.only}"))
        if form.lasts and not (form.damage or form.healing):
            does.append(self._lasts())
        return " · ".join(filter(None, does))

    def summary(self) -> str:
        """For one who is choosing among spells: its cost, time and range too."""
        _, cost, time, _ = self._words.spell(self._reading.spell)
        return " · ".join(filter(None, (cost, time, self._range(), self.gist() or self._lasts())))

    def facts(self) -> list[tuple[str, str]]:
        """Each with its heading."""
        form, say = self._form, self._say
        facts = {
            "wounds": form.damage and self._each_round(self._figure(form.damage)),
            "healing": self._healing()
            if form.healing in ("", ALL)
            else self._each_round(self._figure(form.healing)),
            "effect": self._changes(form.effect),
            "save": self._save(),
            "effect_save": self._saving(form.effect_save),
            "saved_effect": self._changes(form.saved_effect),
            "aim": form.aim and say(f"magic.aim.{form.aim}"),
            "only": form.only and say(f"magic.only.{form.only}"),
            "caster_effect": self._changes(form.caster_effect),
            "backlash": form.backlash and self._counted("magic.wounds", form.backlash),
            "range": self._range(),
            "area": self._counted(f"magic.area.{form.area_unit}", form.area or "1"),
            "lasts": self._lasts(),
            "ends": self._ends(),
            "stays": form.stays and say(f"magic.stays.{form.stays}"),
            "time": self._words.spell(self._reading.spell)[2],
            "needs": f"UM > {form.needs_skill_over}" if form.needs_skill_over else "",
        }
        return [(say(f"magic.fact.{name}"), text) for name, text in facts.items() if text]

    def _figure(self, formula: str) -> str:
        if self._is_worked_out and not _NOT_YET_KNOWN.search(formula):
            formula = str(self._reading.dice(formula))
        return _NOT_YET_KNOWN.sub(lambda name: self._say(f"magic.name.{name[0]}"), self._plain(formula))

    def _plain(self, formula: str) -> str:
        level = str(self._reading.names["POZ"]) if self._is_worked_out else "POZ"
        return formula.replace("POZ", level).translate(_SIGNS)

    def _counted(self, key: str, formula: str) -> str:
        amount = self._figure(formula)
        return self._say(key, amount=amount, count=int(amount) if amount.isdecimal() else _MANY)

    def _each_round(self, text: str) -> str:
        return self._say("magic.each_round", text=text) if self._form.repeats else text

    def _wounds(self) -> str:
        return self._form.damage and self._each_round(self._counted("magic.wounds", self._form.damage))

    def _healing(self) -> str:
        healing = self._form.healing
        if not healing:
            return ""
        return self._each_round(
            self._say("magic.heals_all") if healing == ALL else self._counted("magic.heals", healing)
        )

    def _saving(self, formula: str) -> str:
        return re.sub(r"Odp(10|[1-9])", lambda found: self.target(found[0]), self._plain(formula))

    def _save(self) -> str:
        save, share = self._saving(self._form.save), self._form.on_save
        return f"{save}: {self._say(f'magic.on_save.{share}')}" if save and share else save

    def _range(self) -> str:
        written = self._form.range
        if written in ("self", "touch", "special"):
            return self._say(f"magic.range.{written}")
        return f"{self._figure(written)} m"

    def _lasts(self) -> str:
        unit = self._form.lasts_unit
        return self._counted(f"magic.lasts.{unit}", self._form.lasts if unit in ROUNDS else "1")

    def _ends(self) -> str:
        ends = self._form.ends
        if ends in ENDINGS:
            return self._say(f"magic.ends.{ends}")
        return ends and self._say("magic.ends.saved", save=self._saving(ends))

    def _changes(self, changes: tuple[Change, ...]) -> str:
        return "; ".join(map(self._change, changes))

    def _change(self, change: Change) -> str:
        text = ", ".join(map(self.target, change.targets))
        if change.operation == "lifts":
            return self._say("magic.lifts", states=text)
        if change.amount:
            amount = self._figure(change.amount)
            is_sum = change.operation != "+" and re.search("[+−]", amount)
            text += f" {change.operation.translate(_SIGNS).replace('/', '÷')}{f'({amount})' if is_sum else amount}"
        return f"{text} ({self._counted('magic.lasts.round', change.rounds)})" if change.rounds else text

    def target(self, name: str) -> str:
        return target_name(self._words, name)


def telling(forms: list[Reading]) -> Reading:
    """The form that says most of what a spell is for."""
    return next((one for one in forms if one.form.touches), forms[0])


def rounds_in_words(words: Wording, rounds: int) -> str:
    """In the largest unit that it fills at least twice."""
    unit = max(
        (unit for unit, length in ROUNDS.items() if rounds >= 2 * length),
        key=ROUNDS.__getitem__,
        default="round",
    )
    count = rounds // ROUNDS[unit]
    return words.say(f"magic.lasts.{unit}", amount=count, count=count)


def target_name(words: Wording, name: str) -> str:
    """Of a figure or a state that a spell changes."""
    if name in ATTRIBUTES:
        return name
    if found := re.fullmatch(r"(Odp|taken\.)([0-9]+)", name):
        key = "magic.resistance" if found[1] == "Odp" else "magic.taken_from"
        return words.say(key, number=found[2])
    return words.say(f"magic.target.{name}")
