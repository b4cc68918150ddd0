"""An expedition and the camp, as the page draws them."""

from typing import TypedDict

from karczma.app.context import Context
from karczma.app.games.dailies import today
from karczma.app.scoundrel.expedition.records import (
    RUNS,
    STAKES,
    ExpeditionSession,
    laurels,
    open_rank,
    week_of,
    weekly_charter,
)
from karczma.app.scoundrel.records import PREFERENCES
from karczma.app.scoundrel.stakes import AttemptView
from karczma.app.scoundrel.views import Scored, scored_view
from karczma.app.store import fingerprint
from karczma.scoundrel.expedition.catalogue import HEROES, RANKS
from karczma.scoundrel.expedition.floors import boss_cards
from karczma.scoundrel.expedition.journey import Charter
from karczma.scoundrel.expedition.traits import Trait
from karczma.scoundrel.game import Outcome


class CharterFields(TypedDict):
    seed: str
    hero: str
    rank: int


class TraitView(TypedDict):
    name: str
    figures: dict[str, int]


class FloorView(TypedDict):
    twist: TraitView
    # Once it is cleared.
    points: int | None


class RunView(AttemptView):
    charter: CharterFields
    week: int | None
    outcome: Outcome
    hero: TraitView
    ranks: list[TraitView]
    boons: list[TraitView]
    floors: list[FloorView]
    # The floor on the table, from 1.
    depth: int
    boss: list[str]
    offer: list[TraitView]
    # The most that a rest on the stairs heals.
    rest: int
    score: int
    scored: Scored | None


class HeroView(TraitView):
    # The highest rank that it has won.
    laurels: int


class WeeklyView(TypedDict):
    charter: CharterFields
    week: int
    # Of the best try that has ended.
    best: Scored | None


class Camp(TypedDict):
    heroes: list[HeroView]
    ranks: list[TraitView]
    openRank: int
    weekly: WeeklyView
    name: str


def charter_view(charter: Charter) -> CharterFields:
    return {"seed": charter.seed, "hero": charter.hero, "rank": charter.rank}


def _trait_view(trait: Trait) -> TraitView:
    return {"name": trait.name, "figures": trait.figures}


def run_view(context: Context, session: ExpeditionSession) -> RunView:
    run, result = session.state, STAKES.scored(context.store, session)
    points = run.points
    return {
        **STAKES.view(context, session),
        "charter": charter_view(run.charter),
        "week": week_of(run.charter),
        "outcome": run.outcome,
        "hero": _trait_view(HEROES[run.charter.hero]),
        "ranks": [_trait_view(rank) for rank in RANKS[: run.charter.rank]],
        "boons": [_trait_view(boon) for boon in run.boons],
        "floors": [
            {"twist": _trait_view(twist), "points": points[depth] if depth < len(points) else None}
            for depth, twist in enumerate(run.route.twists)
        ],
        "depth": len(run.floors),
        "boss": [str(card) for card in boss_cards(run.charter.seed, run.traits)],
        "offer": [_trait_view(boon) for boon in run.offer],
        "rest": sum(trait.rest for trait in run.traits),
        "score": run.score,
        "scored": scored_view(result.ending, result.score, result.aids) if result else None,
    }


def camp_view(context: Context) -> Camp:
    store, weekly = context.store, weekly_charter(today(context))
    tries = (RUNS.finished(store, key) for key in RUNS.ids_of_deal(store, fingerprint(weekly.seed)))
    ended = (run for run in tries if run and run.charter == weekly and run.ending != "abandoned")
    best = max(ended, key=lambda run: (run.score, not run.aids), default=None)
    return {
        "heroes": [{**_trait_view(HEROES[hero]), "laurels": rank} for hero, rank in laurels(store).items()],
        "ranks": [_trait_view(rank) for rank in RANKS],
        "openRank": open_rank(store),
        "weekly": {
            "charter": charter_view(weekly),
            "week": week_of(weekly) or 0,
            "best": scored_view(best.ending, best.score, best.aids) if best else None,
        },
        "name": PREFERENCES.get(store).name,
    }
