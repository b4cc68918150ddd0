"""What the casting dialog shows and sends. It is the same in a fight and outside one."""

from typing import Annotated, TypedDict

from karczma.app.fight.inputs import optional_number, rolls_of
from karczma.app.fight.names import fighter_names
from karczma.app.magic.book import Key
from karczma.app.magic.views import SpellLine, by_worth, form_view, source_of, spell_line
from karczma.characters.magic.reading import Reading, saving_figure
from karczma.characters.magic.uses import is_hostile
from karczma.characters.wording import Wording
from karczma.errors import Refusal
from karczma.fight.distance import metres_between
from karczma.fight.events import Luck
from karczma.fight.fighters import MAX_FORMS, Order
from karczma.fight.magic import orders
from karczma.fight.magic.arsenal import SUREST_CAST
from karczma.fight.magic.working import save_needed
from karczma.fight.state import MAX_FIGHTERS, Fight, Id, Participant
from karczma.messages import explain
from karczma.shapes import Between, Limit
from karczma.typed_numbers import whole_number

Typed = Annotated[str, Limit(20)]


class Choice(TypedDict):
    # Blank for the one that leads.
    spell: Key
    form: Annotated[int, Between(0, MAX_FORMS)]
    # Blank for its basic cost.
    points: Typed


class OrderFields(Choice):
    targets: Annotated[list[Id], Limit(MAX_FIGHTERS)]
    fromBody: bool
    # Real dice: `cast`, `amount`, and `save.<id>` for each target.
    rolls: Annotated[dict[str, Typed], Limit(2 * MAX_FIGHTERS)]


class CasterView(TypedDict):
    name: str
    points: int
    chance: int


class TargetView(TypedDict):
    id: int
    name: str
    life: int
    fullLife: int
    # Their save, or why the spell cannot reach them.
    note: str
    isBarred: bool


class AimView(TypedDict):
    key: str
    form: int
    name: str
    source: str
    forms: list[str]
    facts: list[tuple[str, str]]
    cost: int
    # In words, or blank: how many more PM it can take, what the body would give, and what is wrong.
    morePoints: str
    lacking: str
    fault: str
    isWaiting: bool
    isHostile: bool
    hasSave: bool
    dice: str
    mostTargets: int | None
    people: list[TargetView]
    # Those picked at first, and by one press.
    suggested: list[int]
    everyone: list[int]
    # What comes of it if nobody is picked.
    withNobody: str


class Scene(TypedDict):
    caster: CasterView
    spells: list[SpellLine]
    # None for one who knows no spell.
    aim: AimView | None


class DueSpell(TypedDict):
    """One whose moment has come in a fight."""

    name: str
    targets: list[int]
    takesTargets: bool
    rollsSkill: bool
    dice: str
    hasSave: bool


def due_spell(words: Wording, fight: Fight, caster: Participant) -> DueSpell:
    assert caster.casting
    declared = caster.casting.order.targets
    plan = orders.plan_under_way(caster, declared)
    takes_targets = _takes_targets(plan.reading)
    return {
        "name": words.name(caster.casting.name),
        "targets": [
            one.id for one in fight.present() if takes_targets and one.id in declared and one.health != "dead"
        ],
        "takesTargets": takes_targets,
        "rollsSkill": not plan.is_waiting,
        "dice": _dice(plan.reading),
        "hasSave": bool(plan.reading.form.save),
    }


def _takes_targets(reading: Reading) -> bool:
    form = reading.form
    return form.area_unit != "caster" and bool(form.touches or form.save or form.area_unit == "creatures")


def _dice(reading: Reading) -> str:
    dice = reading.damage or reading.healing
    return str(dice).replace("*", "×") if dice and dice.dice() else ""


def _points(text: str) -> int | None:
    if text.strip() and whole_number(text, 0, 10**7) is None:
        raise Refusal("magic.no_amount")
    return whole_number(text)


def order_of(fields: OrderFields) -> Order:
    points, targets = _points(fields["points"]), tuple(fields["targets"])
    return Order(fields["spell"], fields["form"], points, targets, fields["fromBody"])


def dice_of(typed: dict[str, str]) -> tuple[dict[str, int], int | None]:
    """The k100s by their names, and the sum of the dice of wounds or healing."""
    rolls = rolls_of({name: text for name, text in typed.items() if name != "amount"})
    return rolls, optional_number(typed.get("amount", ""), "amount", 0, 10**7)


def luck_in_words(words: Wording, luck: tuple[Luck, ...]) -> str:
    return " ".join(words.say(f"magic.luck.{one.result}", amount=one.amount) for one in luck)


def scene_of(words: Wording, fight: Fight, who: int, choice: Choice) -> Scene:
    caster = fight.participant(who)
    figures, known = orders.figures_of(caster), {one.spell: one for one in caster.fighter.known_spells}
    lines = [spell_line(words, known[spell], figures) for spell in by_worth(known)]
    keys = [line["key"] for line in lines]
    chosen: Choice = (
        choice if choice["spell"] in keys else {"spell": "".join(keys[:1]), "form": 0, "points": ""}
    )
    return {
        "caster": {
            "name": fighter_names(fight)[who],
            "points": caster.magic,
            "chance": min(figures["UM"], SUREST_CAST),
        },
        "spells": lines,
        "aim": _aim(words, fight, caster, chosen) if keys else None,
    }


def _aim(words: Wording, fight: Fight, caster: Participant, choice: Choice) -> AimView:
    order = Order(choice["spell"], choice["form"])
    plan, fault = orders.plan_of(caster, order), ""
    try:
        plan = orders.plan_of(caster, order._replace(points=_points(choice["points"])))
        orders.check_caster(caster, plan)
    except Refusal as refusal:
        fault = explain(words.language, refusal)
    reading, spell, form = plan.reading, plan.reading.spell, plan.reading.form
    is_waiting, lacking = orders.is_waiting(caster, reading), reading.cost - max(0, caster.magic)
    view: AimView = {
        "key": spell.key,
        "form": choice["form"],
        "name": spell_line(words, plan.known, None)["name"],
        "source": source_of(words, spell),
        "forms": [words.name(one.name) or words.say("magic.plain_form") for one in plan.known.forms],
        "facts": form_view(words, reading)["facts"],
        "cost": reading.cost,
        "morePoints": "",
        "lacking": "",
        "fault": fault,
        "isWaiting": is_waiting,
        "isHostile": is_hostile(form),
        "hasSave": bool(form.save),
        "dice": "",
        "mostTargets": None,
        "people": [],
        "suggested": [],
        "everyone": [],
        "withNobody": "",
    }
    if lacking > 0 and not is_waiting:
        view["lacking"] = words.say(
            "magic.from_body", points=lacking, wounds=lacking * orders.WOUNDS_FOR_A_POINT
        )
    try:
        reading.check()
    except Refusal:
        return view
    if form.cost_step:
        view["morePoints"] = words.say(
            "magic.more_points", least=reading.least_cost, most=reading.most_cost, step=form.cost_step
        )
    view["dice"], view["mostTargets"] = _dice(reading), reading.most_targets
    if _takes_targets(reading):
        _add_targets(view, words, fight, caster, plan)
    return view


def _add_targets(view: AimView, words: Wording, fight: Fight, caster: Participant, plan: orders.Plan) -> None:
    """Those whom it is likely meant for come first: foes for a harmful spell, and the worst hurt for healing."""
    reading, hostile = plan.reading, view["isHostile"]

    def is_meant(one: Participant) -> bool:
        return one.side != caster.side and one.standing if hostile else one.side == caster.side

    def rank(one: Participant) -> tuple[bool, bool, float]:
        hurt = one.wounds / one.fighter.life if reading.form.healing else 0
        return not is_meant(one), hostile and one is caster, -hurt

    present = sorted((one for one in fight.present() if one.health != "dead"), key=rank)
    names = fighter_names(fight)
    view["people"] = [_target(words, caster, plan, one, names[one.id]) for one in present]
    open_to = [
        one
        for one, shown in zip(present, view["people"], strict=True)
        if is_meant(one) and not shown["isBarred"]
    ]
    ids = [one.id for one in open_to if one.wounds or not reading.form.healing]
    view["everyone"] = ids[: reading.most_targets]
    if reading.form.stays and not view["isWaiting"]:
        view["withNobody"] = words.say("magic.nobody.waits")
    elif fight.round == 0 and view["dice"]:
        view["withNobody"] = words.say("magic.nobody.rolls")
    if reading.form.stays == "once":
        return
    if hostile:
        view["suggested"] = (
            [caster.target] if caster.target is not None and caster.target in ids else ids * (len(ids) == 1)
        )
    elif reading.most_targets:
        view["suggested"] = ids[:1] if reading.form.healing else [caster.id]


def _target(
    words: Wording, caster: Participant, plan: orders.Plan, one: Participant, name: str
) -> TargetView:
    bar = _bar(words, caster, plan.reading, one)
    note = bar or ("" if one.standing else words.say(f"magic.health.{one.health}"))
    if not note and (save := plan.reading.form.save):
        needed = max(0, min(100, save_needed(caster, plan, one, save)))
        note = words.say("magic.saves_on", figure=saving_figure(save), chance=needed)
    life = one.fighter.life
    return {
        "id": one.id,
        "name": name,
        "life": one.life_left,
        "fullLife": life,
        "note": note,
        "isBarred": bool(bar),
    }


def _bar(words: Wording, caster: Participant, reading: Reading, one: Participant) -> str:
    reach, metres = orders.reach(reading), metres_between(caster, one)
    if reach is not None and metres > reach:
        return words.say("magic.too_far", metres=metres)
    if why := orders.bar_to(reading, one):
        return words.say(f"magic.barred.{why}")
    return words.say("magic.immune") if one is not caster and orders.is_immune(reading, one) else ""
