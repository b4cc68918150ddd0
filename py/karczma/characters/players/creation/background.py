"""Class, birthplace and money; then trades, age and experience (KG 40-42)."""

from itertools import count

from karczma.characters.book.trades import trades
from karczma.characters.effects import Effect
from karczma.characters.gear.items import SILVER_IN_GOLD
from karczma.characters.players.creation.effects import apply_effects
from karczma.characters.players.creation.progress import Progress
from karczma.characters.players.creation.rows import Row
from karczma.characters.players.numbers import MAX_EXPERIENCE, Dice
from karczma.characters.players.tables import (
    adult_age,
    row_for,
    social_classes,
    table,
    trade_count,
    trade_row,
)
from karczma.characters.profile import Feature
from karczma.errors import Refusal

CLASS_LABEL = "Pochodzenie"
YEARS_OF_INCOME_SOLD = 10
MAX_INCOME = 10_000
MAX_TRADES = 15
MAX_AGE = 9999
MASTER = 3
# The book gives a local trade no length, so it takes as long as most do.
LOCAL_TRADE_YEARS = 2


def roll_origin(progress: Progress) -> None:
    code = _social_class(progress)
    places, row = table("birthplace"), progress.row("birthplace")
    row.result = row.chosen([place["place"] for place in places])
    if not row.result and (roll := row.roll("where", Dice(100))):
        row.result = row_for(places, roll)["place"]
    progress.profile = progress.profile._replace(social_class=code or "", birthplace=str(row.result or ""))
    if code:
        _money(progress, Dice.parse(social_classes()[code]["income_gold"]))


def _social_class(progress: Progress) -> str | None:
    classes, row = social_classes(), progress.row("class")
    estates = {calling.required_estate for calling in progress.callings.values()} - {""}
    below = [code for code, entry in classes.items() if estates and entry["estate"] not in estates]
    barred = progress.unless_allowed(dict.fromkeys(below, Refusal("players.not_noble")))
    code = row.chosen(list(classes), barred)
    least = min(int(entry["from"]) for name, entry in classes.items() if name not in barred)
    if not code and not row.problems and (roll := row.roll("which", Dice(100), least=least)):
        code = row_for(table("social-class"), roll)["code"]
    row.result = code
    if code and (change := progress.modify("CH", int(classes[code]["CH_mod"]), CLASS_LABEL)):
        row.effects = (Effect("CH", change),)
    return code


def _money(progress: Progress, dice: Dice) -> None:
    """A character sets out with one year's income, or with ten and none to come."""
    row = progress.row("income")
    income = row.chosen_number(0, MAX_INCOME)
    row.result = income = income if row.choice_text else row.roll("gold", dice)
    if income is None:
        return
    row = progress.row("sell", subject=str(income))
    row.is_optional = True
    row.result = row.chosen(("keep", "sell")) or "keep"
    years, left = (YEARS_OF_INCOME_SOLD, 0) if row.result == "sell" else (1, income)
    progress.profile = progress.profile._replace(income=left)
    progress.character = progress.character._replace(purse=income * years * SILVER_IN_GOLD)


def roll_youth(progress: Progress) -> None:
    row = progress.row("trades", subject=str(progress.attribute("MD")))
    rolled = row.chosen_number(0, MAX_TRADES)
    if not row.choice_text and (roll := row.roll("count", Dice(100))):
        rolled = min(MAX_TRADES, trade_count(progress.attribute("MD"), roll))
    row.result = rolled
    if rolled is None:
        return
    total = rolled + max(calling.extra_trades for calling in progress.callings.values())
    years = [_trade(progress, place, is_rolled=place < rolled) for place in range(total)]
    _age(progress, None if None in years else sum(filter(None, years)))
    row = progress.row("experience")
    chosen = row.chosen_number(0, MAX_EXPERIENCE)
    row.result = experience = chosen if row.choice_text else row.roll("PD", Dice(10, 2 + 2 * total))
    progress.character = progress.character._replace(experience=experience)


def _trade(progress: Progress, place: int, is_rolled: bool) -> int | None:
    """The years that it took. Its bonuses count once, however often it is learned."""
    row = progress.row(f"trade{place}", "trade", str(place + 1))
    every = sorted(trade.name for trade in trades().values())
    name = row.chosen(every) or (_rolled_trade(progress, row, every) if is_rolled else None)
    row.result = name
    if name is None:
        return None
    entry = next((entry for entry in table("trades") if entry["trade"] == name), None)
    known = {trade.name: trade for trade in progress.profile.trades}
    if name in known:
        known[name] = known[name]._replace(rank=min(MASTER, known[name].rank + 1))
        row.effects = (Effect("rank", known[name].rank, operation="="),)
    else:
        row.effects = apply_effects(progress, row, entry["effect"] if entry else "", name)
        row.effects += _weapon_bonuses(progress, f"trade{place}.weapon", name)
        known[name] = Feature(name, row.effects)
    progress.profile = progress.profile._replace(trades=tuple(known.values()))
    return int(entry["years"]) if entry else LOCAL_TRADE_YEARS


def _rolled_trade(progress: Progress, row: Row, every: list[str]) -> str | None:
    social_class = social_classes()[progress.profile.social_class]
    estate, modifier = social_class["estate"], int(social_class["trade_roll_mod"])
    for attempt in count():
        roll = row.roll(f"which{attempt}", Dice(100))
        if roll is None:
            return None
        entry = trade_row(estate, roll, modifier)
        if not entry["result"].startswith("roll_"):
            break
        estate = entry["result"].removeprefix("roll_")
        row.rolls[-1] = row.rolls[-1]._replace(dropped=True)
    if entry["trade"]:
        return entry["trade"]
    # A local trade, or the game master's pick.
    listed = {one["trade"] for one in table("trades")} if entry["result"] == "local" else set()
    pick = progress.row(f"{row.key.partition('/')[2]}.pick", "trade_pick", entry["result"])
    row.is_optional = True
    pick.result = name = pick.chosen([name for name in every if name not in listed])
    return name


def _weapon_bonuses(progress: Progress, key: str, trade: str) -> tuple[Effect, ...]:
    entries = [entry for entry in table("trade-weapons") if entry["trade"] == trade]
    if entries and entries[0]["pick_one"] == "1":
        row = progress.row(key, "trade_weapon", trade)
        row.result = row.chosen([entry["group"] for entry in entries])
        entries = [entry for entry in entries if entry["group"] == row.result]
    targets = {f"BG:{entry['group']}": int(entry["bonus"]) for entry in entries}
    return tuple(Effect(target, progress.modify(target, bonus, trade)) for target, bonus in targets.items())


def _age(progress: Progress, years_of_trades: int | None) -> None:
    row, has_two = progress.row("age"), len(progress.callings) > 1
    adult = adult_age(progress.race.name)
    row.base = adult + 2 + (years_of_trades or 0) + 4 * has_two
    row.result = row.chosen_number(1 if progress.has_leave else adult, MAX_AGE)
    if not row.choice_text:
        rolls = [row.roll("first", Dice(5)), *([row.roll("second", Dice(10))] if has_two else [])]
        if None not in (years_of_trades, *rolls):
            row.result = row.base + sum(filter(None, rolls))
    progress.profile = progress.profile._replace(age=int(row.result or 0))
