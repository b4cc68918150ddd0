"""What Scoundrel stores: the running game, one record for each result, and the player's choices."""

import re
from dataclasses import dataclass, replace

from karczma.app.context import Context
from karczma.app.games.dailies import day_of_seed
from karczma.app.games.preferences import GamePreferences, PreferenceRecord
from karczma.app.games.results import Results, game_key
from karczma.app.games.sessions import Session, Sessions, from_first_format
from karczma.app.scoundrel.constants import LEVELS, MAX_NAME_LENGTH
from karczma.app.scoundrel.rules import MAX_GAME_LENGTH, ScoundrelRules
from karczma.app.store import Kind, Store, fingerprint
from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.errors import Refusal
from karczma.scoundrel.game import Game
from karczma.scoundrel.notation import check_packed, format_settings, pack_game, parse_settings
from karczma.scoundrel.scores import AIDS, ENDINGS, Aid, Ending, Result
from karczma.scoundrel.settings import NORMAL, Level, Settings
from karczma.untrusted import Json, Untrusted

MAX_SCORE = 1000
MAX_PACKED_LENGTH = 200

_TIME = re.compile(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T([01][0-9]|2[0-3])(:[0-5][0-9]){2}")


@dataclass(frozen=True)
class SessionMeta:
    """What undo leaves alone."""

    name: str
    difficulty: Level
    seed: str
    # The time of the latest move: the date of the result, should another game be loaded over this one.
    played: str
    aids: tuple[Aid, ...] = ()
    scored: bool = False
    # The day on which the cards were dealt. The first release did not keep it.
    dealt: str = ""

    @property
    def daily(self) -> str | None:
        return daily_of(self.difficulty, self.seed)

    def aided(self, *aids: Aid) -> "SessionMeta":
        return replace(self, aids=tuple(aid for aid in AIDS if aid in self.aids or aid in aids))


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


def _deal(session: ScoundrelSession) -> str:
    return fingerprint(" ".join(map(str, session.start.deck)))


def result_id(session: ScoundrelSession) -> str:
    return game_key(_deal(session), session.game_id)


def noting_retry(store: Store, session: ScoundrelSession) -> ScoundrelSession:
    """Marked as a second try if its deck has a result already, or it was taken back to an earlier save."""
    if session.meta.scored or "retry" in session.meta.aids:
        return session
    own, tries = result_id(session), RESULTS.ids_of_deal(store, _deal(session))
    if store.get(REWOUND) == session.game_id or any(other != own for other in tries):
        return session.with_meta(session.meta.aided("retry"))
    return session


def is_scored(store: Store, session: ScoundrelSession) -> bool:
    return session.meta.scored or RESULTS.finished(store, result_id(session)) is not None


def at_stake(store: Store, session: ScoundrelSession) -> bool:
    """Whether leaving this game would count as abandoning it."""
    return _is_under_way(session) and not is_scored(store, session)


def _is_under_way(session: ScoundrelSession) -> bool:
    """A deal that nobody has touched is not."""
    return (session.revision > 0 or "hint" in session.meta.aids) and session.state.outcome == "playing"


def record_result(store: Store, session: ScoundrelSession, ending: Ending) -> None:
    game, meta = session.state, noting_retry(store, session).meta
    number = len(store.ids(RESULTS.kind))
    score = game.score or 0
    result = Result(
        meta.name,
        meta.difficulty,
        game.settings,
        meta.seed,
        ending,
        score,
        meta.aids,
        meta.played,
        number,
        meta.dealt,
        "" if ending == "abandoned" else pack_game(game),
    )
    RESULTS.record(store, result_id(session), result, abandoned=ending == "abandoned")


def _goes_back(ours: ScoundrelSession, loaded: ScoundrelSession) -> bool:
    history = ours.state.history
    return loaded.state.history[: len(history)] != history


def _question_before_loading(ours: ScoundrelSession, loaded: ScoundrelSession) -> str | None:
    if not _is_under_way(ours):
        return None
    if ours.game_id != loaded.game_id:
        return "scoundrel.load.replace" if ours.meta.scored else "scoundrel.load.abandon"
    return "scoundrel.load.rewind" if _goes_back(ours, loaded) else None


def _load_over(store: Store, ours: ScoundrelSession, loaded: ScoundrelSession) -> None:
    if ours.game_id != loaded.game_id:
        if at_stake(store, ours):
            record_result(store, ours, "abandoned")
        return
    if _goes_back(ours, loaded) or not set(ours.meta.aids) <= set(loaded.meta.aids):
        store.put(REWOUND, ours.game_id)


def read_name(data: Untrusted) -> str:
    return data.line(MAX_NAME_LENGTH)


def read_time(data: Untrusted) -> str:
    if not _TIME.fullmatch(data.text(19)):
        raise data.invalid()
    return data.text(19)


def _read_day(data: Untrusted) -> str:
    day = data.default("").text(10)
    if day and not _TIME.fullmatch(f"{day}T00:00:00"):
        raise data.invalid()
    return day


def _read_aids(data: Untrusted) -> tuple[Aid, ...]:
    return tuple(aid.choice(AIDS) for aid in data.items(len(AIDS)))


def _read_meta(data: Untrusted) -> SessionMeta:
    return SessionMeta(
        read_name(data["name"]),
        data["difficulty"].choice(LEVELS),
        data["seed"].text(MAX_SEED_LENGTH),
        read_time(data["played"]),
        _read_aids(data["aids"]),
        data["scored"].flag(),
        _read_day(data["dealt"]),
    )


def _read_result(data: Untrusted) -> Result:
    return Result(
        read_name(data["name"]),
        data["difficulty"].choice(LEVELS),
        parse_settings(data["settings"].text(40)),
        data["seed"].text(MAX_SEED_LENGTH),
        data["ending"].choice(ENDINGS),
        data["score"].integer(-MAX_SCORE, MAX_SCORE),
        _read_aids(data["aids"]),
        read_time(data["ended"]),
        data["number"].integer(0, 2**31),
        _read_day(data["dealt"]),
        "" if data["game"].missing else check_packed(data["game"].text(MAX_PACKED_LENGTH)),
    )


def _write_result(result: Result) -> dict[str, Json]:
    fields = {name: value for name, value in vars(result).items() if value or name not in ("dealt", "game")}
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


SESSIONS: Sessions[Game, None, SessionMeta] = Sessions(
    "scoundrel.game",
    ScoundrelRules(),
    read_meta=_read_meta,
    write_meta=vars,
    migrations={1: _game_from_v1},
    on_replace=_load_over,
    replace_question=_question_before_loading,
    label="scoundrel.load.game",
)
RESULTS = Results("scoundrel.result", _read_result, _write_result, "scoundrel.load.results")
PREFERENCES = PreferenceRecord("scoundrel.preferences", Preferences(), _read_preferences, _write_preferences)
# The id of the game that was last taken back to an earlier save of itself.
REWOUND: Kind[str] = Kind("scoundrel.rewound", lambda data: data.text(64), str, on_clash="keep")
