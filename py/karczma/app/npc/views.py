"""What the generator's page is handed to draw. Characters go a page at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import islice
from typing import TypedDict

from karczma.app import people
from karczma.app.context import Context, Report, ReportView
from karczma.app.npc.cards import CharacterView, character_view
from karczma.app.npc.form import FormReading, choose, current_form, has_sex
from karczma.app.npc.groups import GroupHeading, by_name, group_headings
from karczma.app.npc.library import Option, Options, options
from karczma.app.npc.output import displaced_members, stored_count
from karczma.app.npc.records import GROUP, OUTPUT, PERSON
from karczma.app.npc.shown import THE_OUTPUT, groups_of, load_group
from karczma.app.wording import wording
from karczma.characters import bundled
from karczma.characters.character import Character

# The newest groups have tabs, and so has the one on show. The rest are in a list.
MOST_TABS = 8
PAGE_SIZES = {"cards": 24, "sheets": 24, "table": 100, "text": 200}


class ShownView(TypedDict):
    """The output, whose id is blank, or a group."""

    id: str
    name: str
    view: str
    total: int
    # How many a reload would find, how many the last one lost, and how many another tab has taken away.
    stored: int
    lost: int
    displaced: int
    page: int
    pages: int
    first: int
    last: int
    members: list[CharacterView]
    text: str
    # Whether anyone is wounded, on any page.
    hasWounded: bool


class GroupView(TypedDict):
    id: str
    name: str
    total: int


class PageView(TypedDict):
    form: dict[str, str | bool]
    problems: dict[str, ReportView]
    # How many characters the form asks for.
    size: int
    hasSex: bool
    options: Options
    outputTotal: int
    # Those with tabs, and how many there are in all.
    groups: list[GroupView]
    groupCount: int
    shown: ShownView


@dataclass
class _Shown:
    """The page that this tab is at, and the records as it last saw them."""

    group_and_view: tuple[str, str] = ("", "")
    page: int = 0
    texts: dict[str, str] = field(default_factory=dict)


def group_views(headings: Mapping[str, GroupHeading]) -> list[GroupView]:
    return [{"id": key, "name": one.name, "total": one.total} for key, one in by_name(headings).items()]


def turn_to_changed_group(context: Context) -> None:
    """After an undo, so that it is never out of sight."""
    seen, texts = context.remembered(_Shown).texts, context.store.texts
    keys = {
        **{group_id: GROUP.key(group_id) for group_id in context.store.ids(GROUP)},
        THE_OUTPUT: OUTPUT.name,
    }
    changed = [group_id for group_id, key in keys.items() if seen.get(key) != texts.get(key)]
    for person_id in context.store.ids(PERSON):
        if seen.get(PERSON.key(person_id)) != texts[PERSON.key(person_id)]:
            changed += groups_of(context, person_id)
    if changed and current_form(context)["group"] not in changed:
        choose(context, "group", changed[0])


def group_on_show(context: Context) -> str:
    group_id = str(current_form(context)["group"])
    return group_id if group_id and context.store.get(GROUP, group_id) is not None else THE_OUTPUT


def show_member(context: Context, group_id: str, member: str | None = None) -> PageView:
    """Turns to a group, at that member's page."""
    choose(context, "group", group_id)
    place = list(load_group(context, group_id).members).index(member) if member else 0
    return page_view(context, place // PAGE_SIZES[str(current_form(context)["view"])])


def page_view(context: Context, page: int | None = None) -> PageView:
    """With no page, it stays at the one that the tab is at."""
    form = current_form(context)
    reading, group_id = FormReading(context, form), group_on_show(context)
    headings = group_headings(context)
    shown = _shown_view(context, group_id, headings.get(group_id), str(form["view"]), page)
    context.remembered(_Shown).texts = dict(context.store.texts)
    with_tabs = group_id, *nlargest(MOST_TABS, headings, key=lambda key: headings[key].created)
    return {
        "form": dict(form),
        "problems": {name: Report.of(problem).view() for name, problem in reading.problems.items()},
        "size": reading.size,
        "hasSex": has_sex(context, form),
        "options": _options(context),
        "outputTotal": len(load_group(context, THE_OUTPUT).members),
        "groups": group_views({key: headings[key] for key in with_tabs if key in headings}),
        "groupCount": len(headings),
        "shown": shown,
    }


def _options(context: Context) -> Options:
    offered, name = options(context), wording(context).name
    trades: list[Option] = [
        {"value": key, "label": name(trade), "section": "trades"}
        for key, trade in bundled.trade_names().items()
    ]
    trades.sort(key=lambda option: option["label"])
    return {"race": offered["race"], "profession": offered["profession"] + trades}


def _as_text(context: Context, characters: list[Character]) -> str:
    from karczma.characters.exports import text_block  # The other views start without the exports.

    return "\n".join(text_block(one, wording(context)) for one in characters)


def _shown_view(
    context: Context, group_id: str, heading: GroupHeading | None, view: str, page: int | None
) -> ShownView:
    group, shown = load_group(context, group_id), context.remembered(_Shown)
    size, total = PAGE_SIZES[view], len(group.members)
    pages = max(1, -(-total // size))
    if page is None:
        page = shown.page if shown.group_and_view == (group_id, view) else 0
    page = min(page, pages - 1)
    shown.group_and_view, shown.page = (group_id, view), page
    members = list(
        people.members(context, group, islice(group.members, page * size, (page + 1) * size)).values()
    )
    return {
        "id": group_id,
        "name": heading.name if heading else "",
        "view": view,
        "total": total,
        "stored": total if heading else stored_count(context),
        "lost": group.unstored,
        "displaced": len(displaced_members(context)),
        "page": page,
        "pages": pages,
        "first": page * size + 1,
        "last": page * size + len(members),
        "members": [] if view == "text" else [character_view(context, member) for member in members],
        "text": _as_text(context, members) if view == "text" else "",
        "hasWounded": any(one.wounds for one in people.members(context, group).values()),
    }
