"""The form: what is typed in it, what is wrong with it, and the order that it stands for."""

from collections.abc import Iterable

from karczma.app.context import Context
from karczma.app.npc.constants import FIRST_FORM, SERIES_MODES
from karczma.app.npc.library import own_sheet
from karczma.app.npc.records import FORM, FORM_SLOTS, KEPT, Form, read_form
from karczma.characters import bundled
from karczma.characters.character import Character
from karczma.characters.figures.plan import MAX_LEVEL, RACE, RULE_SETS, Rules
from karczma.characters.generation.orders import (
    ANY,
    COMMONER,
    MAX_CHARACTERS,
    Order,
    ProfessionRequest,
    series,
)
from karczma.characters.generation.outfitting import MAX_WEIGHT
from karczma.characters.generation.rolling import Fresh, KeptRolls, Roller, Weighted
from karczma.characters.rulebook import LATEST, Rulebook
from karczma.characters.templates import Profession, Race
from karczma.errors import Refusal
from karczma.typed_numbers import whole_number
from karczma.untrusted import Untrusted

# The fields that load a sheet, and whose dice they hold.
HOLDERS = {"race": RACE, **{f"profession{slot}": slot for slot in FORM_SLOTS}}
SHOWN = ("group", "view")


class _ThisTab(dict[str, str | bool]):
    """What a tab shows is stored for the next visit, but an open tab does not follow another's."""


def current_form(context: Context) -> Form:
    """A choice that is no longer in the library reads as none."""
    form = dict(context.store.get(FORM) or FIRST_FORM)
    for name in SHOWN:
        form[name] = context.remembered(_ThisTab).setdefault(name, form[name])
    if _race(context, form) is None:
        form["race"] = ""
    for slot in FORM_SLOTS:
        if _profession(context, form, slot) is None:
            form[f"profession{slot}"], form[f"active{slot}"] = "", False
    return form


def change_form(context: Context, changes: Untrusted) -> None:
    """Loading a sheet switches its slot on and has its dice rolled anew."""
    before = current_form(context)
    form = dict(read_form(changes, before))
    loaded = {name for name in HOLDERS if not changes[name].missing}
    for slot in FORM_SLOTS:
        if f"profession{slot}" in loaded and changes[f"active{slot}"].missing:
            form[f"active{slot}"] = bool(form[f"profession{slot}"])
    if form["sex"] != before["sex"]:
        loaded.add("race")
    for name in loaded:
        if kept := context.store.get(KEPT):
            context.store.put(KEPT, kept.without(HOLDERS[name]))
    context.store.put(FORM, form)
    context.remembered(_ThisTab).update({name: form[name] for name in SHOWN})


def choose(context: Context, field: str, choice: str) -> None:
    """Set one field: a sheet in `race`, `profession0` or `profession1`, or the `group` on show."""
    change_form(context, Untrusted({field: choice}))


def has_sex(context: Context, form: Form) -> bool:
    """A race from a file has no sexes, unless it is modelled on a bundled one."""
    race = _race(context, form)
    return bool(race.like if isinstance(race, Race) else race)


def _race(context: Context, form: Form) -> Race | str | None:
    choice = str(form["race"])
    if choice == ANY or choice in bundled.race_names():
        return choice
    sheet = own_sheet(context, choice)
    return sheet if isinstance(sheet, Race) else None


def _profession(context: Context, form: Form, slot: int, book: Rulebook = LATEST) -> Profession | str | None:
    choice = str(form[f"profession{slot}"])
    if choice in (ANY, COMMONER):
        return choice
    sheet = (
        bundled.profession(choice, book)
        if bundled.has_profession(choice, book)
        else own_sheet(context, choice)
    )
    return sheet if isinstance(sheet, Profession) else None


class FormReading:
    """The order and Waga of a form, and the problem of each field in use that has one."""

    def __init__(self, context: Context, form: Form, book: Rulebook = LATEST) -> None:
        self._form = form
        self.problems: dict[str, Refusal] = {}
        is_series = form["mode"] in SERIES_MODES
        requests = tuple(
            ProfessionRequest(profession, self._series(slot) if is_series else self._levels(slot), slot)
            for slot in FORM_SLOTS
            if form[f"active{slot}"] and (profession := _profession(context, form, slot, book))
        )
        copies = 1 if form["mode"] == "replace_last" else self._number("copies", 1, MAX_CHARACTERS)
        self.rules = Rules(
            bool(form["premium_everywhere"]),
            bool(form["round_up"]),
            Untrusted(form["rules"]).choice(RULE_SETS),
            book,
        )
        self._order = Order(_race(context, form), str(form["sex"]), requests, is_series, copies, self.rules)
        self.size = 0
        try:
            self.size = 0 if self.problems else self._order.size()
        except Refusal as refusal:
            self.problems["copies"] = refusal
        self._weight = self._number("weight", 0, MAX_WEIGHT)

    def roller(self, action: str, seed: str, kept: KeptRolls, others: Iterable[Character] = ()) -> Roller:
        """For Losuj, whose people should not be mistaken for the `others`, or for Ustawione."""
        if action == "weighted":
            return Weighted(self.order(), seed, kept, self._checked_weight())
        return Fresh(self.order(), seed, kept, others)

    def order(self) -> Order:
        for field, problem in self.problems.items():
            if field != "weight":
                raise problem
        return self._order

    def _checked_weight(self) -> int:
        if "weight" in self.problems:
            raise self.problems["weight"]
        return self._weight

    def _number(self, field: str, low: int, high: int) -> int:
        if (number := whole_number(str(self._form[field]), low, high)) is not None:
            return number
        self.problems[field] = Refusal("npc.number", field=field.rstrip("01"), low=low, high=high)
        return low

    def _levels(self, slot: int) -> range:
        lowest = self._number(f"level{slot}", 0, MAX_LEVEL)
        has_range = str(self._form[f"upto{slot}"]).strip()
        return range(lowest, (self._number(f"upto{slot}", lowest, MAX_LEVEL) if has_range else lowest) + 1)

    def _series(self, slot: int) -> range:
        start, step = (self._number(f"{name}{slot}", 0, MAX_LEVEL) for name in ("start", "step"))
        try:
            return series(start, step, self._number(f"stop{slot}", 0, MAX_LEVEL) if step else start)
        except Refusal as refusal:
            self.problems.setdefault(f"stop{slot}", refusal)
            return range(1)


def current_order(context: Context) -> Order:
    """Refuses a form with a problem."""
    return FormReading(context, current_form(context)).order()
