"""Creating a character step by step. Every change is stored in the draft, a wrong one too."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias, TypedDict, get_args

from karczma.app.context import Context, operation
from karczma.app.npc.players.keeping import GroupChoice, KeptPlayer, group_choice, house_rules, keep_player
from karczma.app.npc.players.records import MAX_ENTRY_LENGTH, PLAYER_DRAFT, read_entries
from karczma.app.npc.players.rows import RowView, row_view
from karczma.app.npc.players.sheets import SheetView, sheet_view
from karczma.app.wording import wording
from karczma.characters import bundled
from karczma.characters.players.creation import steps
from karczma.characters.players.creation.progress import Progress
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.shapes import Limit
from karczma.untrusted import Untrusted

# Who settles a row: the site's dice, real ones, or the player's choice.
DiceSource: TypeAlias = Literal["site", "real", "chosen"]


class StepView(TypedDict):
    name: str
    done: bool
    reached: bool


class CreatorView(TypedDict):
    step: str
    steps: list[StepView]
    rows: list[RowView]
    # Nothing is left for the site to roll or pick in this step.
    filled: bool
    source: DiceSource
    hasLeave: bool
    isBegun: bool
    sheet: SheetView
    # Where the choices made go against each other.
    notes: list[str]
    # The character's height, and the race's usual range.
    stature: tuple[int, int, int] | None
    group: str
    groups: GroupChoice


def draft_entries(context: Context) -> Mapping[str, str]:
    return context.store.get(PLAYER_DRAFT) or {}


def draft_progress(context: Context) -> Progress:
    return steps.follow(draft_entries(context), house_rules(context))


def _keep(context: Context, entries: Mapping[str, str]) -> CreatorView:
    filled = read_entries(Untrusted({key: text for key, text in entries.items() if text}))
    view = _view(context, filled)
    if view["isBegun"] or view["hasLeave"]:
        context.store.put(PLAYER_DRAFT, {**filled, "step": view["step"]})
    else:
        context.store.delete(PLAYER_DRAFT)
    return view


@operation
def show(context: Context) -> CreatorView:
    return _view(context, draft_entries(context))


def _view(context: Context, entries: Mapping[str, str]) -> CreatorView:
    """Of the step that is wanted, or else of the first that is not settled."""
    progress, words = steps.follow(entries, house_rules(context)), wording(context)
    names = steps.steps_of(progress)
    reached = [name for name in names if name in progress.rows]
    wanted = entries.get("step", names[0])
    step = wanted if wanted in reached else reached[-1]
    rows, character = progress.rows[step], steps.made_so_far(progress)
    stature = None
    if race_id := progress.race.origin:
        _, low, high, _ = bundled.size_range(race_id, character.person.sex, "height")
        stature = character.person.height, low, high
    return {
        "step": step,
        "steps": [
            {"name": name, "done": progress.is_done(name), "reached": name in reached} for name in names
        ],
        "rows": [row_view(words, progress, row) for row in rows],
        "filled": progress.is_done(step) and all(row.result is not None for row in rows if row.suggest),
        "source": next((one for one in get_args(DiceSource) if one == entries.get("source")), "site"),
        "hasLeave": progress.has_leave,
        "isBegun": any("/" in key for key in entries),
        "sheet": sheet_view(context, character),
        "notes": [words.say(f"players.conflict.{target}") for target in steps.conflicts(progress)],
        "stature": stature,
        "group": entries.get("group", ""),
        "groups": group_choice(context),
    }


@operation
def enter(context: Context, changes: dict[str, Annotated[str, Limit(MAX_ENTRY_LENGTH)]]) -> CreatorView:
    """Dice and choices by their keys; also `step`, `source`, `leave` and `group`. A blank one is taken back."""
    return _keep(context, {**draft_entries(context), **changes})


@operation
def toggle(context: Context, key: str, option: str) -> CreatorView:
    """One of a choice of several. Made here, so that quick taps do not undo each other."""
    rows = (row for step in draft_progress(context).rows.values() for row in step)
    row = next((row for row in rows if row.choice_key == key), None)
    return _keep(context, {**draft_entries(context), key: row.toggled(option)}) if row else show(context)


@operation
def roll(context: Context, step: str, row: str | None = None, again: bool = False) -> CreatorView:
    """Has the site roll and pick what the step, or one row of it, lacks; or all of it `again`."""
    entries = draft_entries(context)
    if again:
        context.offer_undo()
        entries = steps.cleared(entries, step, row)
    return _keep(context, steps.roll_step(entries, house_rules(context), step, Chance(context.entropy), row))


@operation
def roll_the_rest(context: Context) -> CreatorView:
    context.offer_undo()
    entries = steps.roll_the_rest(draft_entries(context), house_rules(context), Chance(context.entropy))
    return _keep(context, {**entries, "step": steps.LAST_STEP})


@operation
def start_over(context: Context) -> CreatorView:
    context.offer_undo()
    return _keep(context, {})


@operation
def finish(context: Context) -> KeptPlayer:
    progress = draft_progress(context)
    if not progress.is_done(steps.LAST_STEP):
        raise Refusal("players.unfinished", step=progress.step)
    context.offer_undo()
    kept = keep_player(context, steps.made_so_far(progress), draft_entries(context).get("group", ""))
    context.store.delete(PLAYER_DRAFT)
    return kept
