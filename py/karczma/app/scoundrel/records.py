"""What Scoundrel stores: the running game, one record for each result, and the player's choices."""

from dataclasses import dataclass

from karczma.app.context import Context
from karczma.app.games.dailies import day_of_seed
from karczma.app.games.preferences import GamePreferences, PreferenceRecord
from karczma.app.games.results import Results
from karczma.app.games.sessions import Session, Sessions, from_first_format
from karczma.app.scoundrel.constants import LEVELS
from karczma.app.scoundrel.rules import MAX_GAME_LENGTH, ScoundrelRules
from karczma.app.scoundrel.stakes import (
    Attempt,
    Stakes,
    read_aids,
    read_attempt,
    read_day,
    read_name,
    read_time,
)
from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.errors import Refusal
from karczma.scoundrel.game import Game
from karczma.scoundrel.notation import check_packed, format_settings, pack_game, parse_settings
from karczma.scoundrel.scores import ENDINGS, Ending, Result
from karczma.scoundrel.settings import NORMAL, Level, Settings
from karczma.untrusted import Json, Untrusted

MAX_SCORE = 1000
MAX_PACKED_LENGTH = 200


@dataclass(frozen=True, kw_only=True)
class SessionMeta(Attempt):
    difficulty: Level
    seed: str
    # The day on which the cards were dealt. The first release did not keep it.
    dealt: str = ""

    @property
    def daily(self) -> str | None:
        return daily_of(self.difficulty, self.seed)


@dataclass(frozen=True)
class Preferences(GamePreferences):
    name: str = ""
    difficulty: Level = "normal"
    custom: Settings = NORMAL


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


def _read_meta(data: Untrusted) -> SessionMeta:
    return SessionMeta(
        **vars(read_attempt(data)),
        difficulty=data["difficulty"].choice(LEVELS),
        seed=data["seed"].text(MAX_SEED_LENGTH),
        dealt=read_day(data["dealt"]),
    )


def _read_result(data: Untrusted) -> Result:
    return Result(
        read_name(data["name"]),
        data["difficulty"].choice(LEVELS),
        parse_settings(data["settings"].text(40)),
        data["seed"].text(MAX_SEED_LENGTH),
        data["ending"].choice(ENDINGS),
        data["score"].integer(-MAX_SCORE, MAX_SCORE),
        read_aids(data["aids"]),
        read_time(data["ended"]),
        data["number"].integer(0, 2**31),
        read_day(data["dealt"]),
        "" if data["game"].missing else check_packed(data["game"].text(MAX_PACKED_LENGTH)),
        data["cleared"].default(False).flag(),
    )


def _write_result(result: Result) -> dict[str, Json]:
    fields = {
        name: value
        for name, value in vars(result).items()
        if value or name not in ("dealt", "game", "cleared")
    }
    return {**fields, "settings": format_settings(result.settings)}


def _read_preferences(data: Untrusted) -> Preferences:
    return Preferences(
        read_name(data["name"]),
        data["difficulty"].choice(LEVELS),
        parse_settings(data["custom"].text(40)),
    )


def _write_preferences(chosen: Preferences) -> dict[str, Json]:
    return {"name": chosen.name, "difficulty": chosen.difficulty, "custom": format_settings(chosen.custom)}


def _game_from_v1(data: Untrusted) -> Json:
    deal, _, moves = data["state"].text(MAX_GAME_LENGTH).rpartition("/")
    return from_first_format(data, f"{deal}/", moves.split(), vars(_read_meta(data["notes"])))


RESULTS = Results("scoundrel.result", _read_result, _write_result, "scoundrel.load.results")
STAKES: Stakes[Game, SessionMeta, Result] = Stakes(
    RESULTS, lambda start: " ".join(map(str, start.deck)), _result_of, "scoundrel.load"
)
SESSIONS: Sessions[Game, None, SessionMeta] = Sessions(
    "scoundrel.game",
    ScoundrelRules(),
    read_meta=_read_meta,
    write_meta=vars,
    migrations={1: _game_from_v1},
    on_replace=STAKES.load_over,
    replace_question=STAKES.question_before_loading,
    label="scoundrel.load.game",
)
PREFERENCES = PreferenceRecord("scoundrel.preferences", Preferences(), _read_preferences, _write_preferences)
