"""Scoundrel, as the rest of the site knows it."""

from karczma.app.context import Context
from karczma.app.scoundrel.deeds import DEEDS
from karczma.app.scoundrel.expedition.records import EXPEDITIONS, LAURELS, RUNS
from karczma.app.scoundrel.hall import summary
from karczma.app.scoundrel.records import PREFERENCES, RESULTS, SESSIONS
from karczma.app.scoundrel.stakes import REWOUND
from karczma.app.scoundrel.training_records import ASSESSMENTS, DRILLS
from karczma.app.tools import Tool


def warm_up(context: Context) -> None:
    from karczma.app.scoundrel import play

    play.act(context, play.start(context)["view"]["stamp"], "avoid")


TOOL = Tool(
    (
        SESSIONS.kind,
        EXPEDITIONS.kind,
        LAURELS,
        DEEDS,
        RESULTS.kind,
        RUNS.kind,
        DRILLS,
        ASSESSMENTS,
        PREFERENCES.kind,
        REWOUND,
    ),
    summary,
    warm_up=warm_up,
)
