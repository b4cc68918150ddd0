"""What Scoundrel stores: the running game, one record for each result, and the player's choices."""

from dataclasses import dataclass
from functools import partial

from karczma.app.context import Context
from karczma.app.games.dailies import day_of_seed
from karczma.app.games.preferences import GamePreferences, PreferenceRecord
from karczma.app.games.results import Results
from karczma.app.games.sessions import Session, Sessions, from_first_format
from karczma.app.scoundrel.rules import MAX_GAME_LENGTH, ScoundrelRules
from karczma.app.scoundrel.stakes import Attempt, Stakes
from karczma.errors import Refusal
from karczma.scoundrel.game import Game
from karczma.scoundrel.notation import Rules, pack_game
from karczma.scoundrel.scores import DayIfKnown, Ending, Name, Result, Seed
from karczma.scoundrel.settings import NORMAL, Level
from karczma.shapes import read
from karczma.untrusted import Json, Untrusted


@dataclass(frozen=True, kw_only=True)
class SessionMeta(Attempt):
    difficulty: Level
    seed: Seed
    # The day on which the cards were dealt. The first release did not keep it.
    dealt: DayIfKnown = ""

    @property
    def daily(self) -> str | None:
        return daily_of(self.difficulty, self.seed)


@dataclass(frozen=True)
class Preferences(GamePreferences):
    name: Name = ""
    difficulty: Level = "normal"
    custom: Rules = NORMAL


ScoundrelSession = Session[Game, None, SessionMeta]


def daily_of(difficulty: Level, seed: str) -> str | None:
    """The day whose daily deal a game is."""
    return day_of_seed(seed) if difficulty == "normal" else None


def finished_session(context: Context, stamp: str) -> ScoundrelSession:
    session = SESSIONS.stamped(context, stamp)
    if session.state.outcome == "playing":
        raise Refusal("coach.game_running")
    return session


def _result_of(session: ScoundrelSession, ending: Ending, number: int) -> Result:
    game, meta = session.state, session.meta
    return Result(
        meta.name,
        meta.difficulty,
        game.settings,
        meta.seed,
        ending,
        game.score or 0,
        meta.aids,
        meta.played,
        number,
        meta.dealt,
        "" if ending == "abandoned" else pack_game(game),
    )


def _game_from_v1(data: Untrusted) -> Json:
    deal, _, moves = data["state"].text(MAX_GAME_LENGTH).rpartition("/")
    return from_first_format(data, f"{deal}/", moves.split(), vars(read(SessionMeta, data["notes"])))


RESULTS: Results[Result] = Results("scoundrel.result", Result, "scoundrel.load.results")
STAKES: Stakes[Game, SessionMeta, Result] = Stakes(
    RESULTS, lambda start: " ".join(map(str, start.deck)), _result_of, "scoundrel.load"
)
SESSIONS: Sessions[Game, None, SessionMeta] = Sessions(
    "scoundrel.game",
    ScoundrelRules(),
    read_meta=partial(read, SessionMeta),
    write_meta=vars,
    migrations={1: _game_from_v1},
    on_replace=STAKES.load_over,
    replace_question=STAKES.question_before_loading,
    label="scoundrel.load.game",
)
PREFERENCES = PreferenceRecord("scoundrel.preferences", Preferences)
