"""What Scoundrel stores: the running game, one record for each result, and the player's choices."""

import re
from dataclasses import dataclass, replace

from karczma.app.sessions import Session, Sessions
from karczma.app.store import Kind, Store, fingerprint
from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.scoundrel.game import Game
from karczma.scoundrel.notation import format_game, format_settings, parse_game, parse_settings
from karczma.scoundrel.scores import AIDS, ENDINGS, Aid, Ending, Result
from karczma.scoundrel.settings import CUSTOM, DIFFICULTIES, NORMAL, Settings
from karczma.untrusted import Json, Untrusted

MAX_NAME_LENGTH = 24
MAX_SCORE = 1000
LEVELS = (*DIFFICULTIES, CUSTOM)

_TIME = re.compile(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T([01][0-9]|2[0-3])(:[0-5][0-9]){2}")


@dataclass(frozen=True)
class Notes:
    """What undo leaves alone."""

    name: str
    difficulty: str
    seed: str
    # The time of the latest move: the date of the result, should another game be loaded over this one.
    played: str
    aids: tuple[Aid, ...] = ()
    scored: bool = False

    def aided(self, *aids: Aid) -> "Notes":
        return replace(self, aids=tuple(aid for aid in AIDS if aid in self.aids or aid in aids))


@dataclass(frozen=True)
class Preferences:
    name: str = ""
    difficulty: str = "normal"
    custom: Settings = NORMAL
    teaching: bool = True
    learned: tuple[str, ...] = ()


Sitting = Session[Game, Notes]


def result_id(sitting: Sitting) -> str:
    """It starts with the deal, so that an earlier try is found without reading any result."""
    return f"{fingerprint(' '.join(map(str, sitting.state.deck)))}.{sitting.game_id}"


def tried_before(store: Store, sitting: Sitting) -> bool:
    own = result_id(sitting)
    deal = own[: own.index(".") + 1]
    others = (other for other in store.ids(RESULT) if other != own)
    return store.get(REWOUND) == sitting.game_id or any(other.startswith(deal) for other in others)


def is_scored(store: Store, sitting: Sitting) -> bool:
    return sitting.notes.scored or store.get(RESULT, result_id(sitting)) is not None


def at_stake(store: Store, sitting: Sitting) -> bool:
    """Whether leaving this game would count as abandoning it. A deal nobody has touched does not."""
    touched = sitting.revision > 0 or "hint" in sitting.notes.aids
    return touched and sitting.state.outcome == "playing" and not is_scored(store, sitting)


def record_result(store: Store, sitting: Sitting, ending: Ending) -> None:
    game, notes = sitting.state, sitting.notes
    number = len(store.ids(RESULT))
    score = game.score or 0
    result = Result(
        notes.name,
        notes.difficulty,
        game.settings,
        notes.seed,
        ending,
        score,
        notes.aids,
        notes.played,
        number,
    )
    # An abandoned game may come back from a file and be finished, as a second try.
    store.put(RESULT, result, result_id(sitting) + (".left" if ending == "abandoned" else ""))


def _load_over(store: Store, ours: Sitting, loaded: Sitting) -> None:
    if ours.game_id != loaded.game_id:
        if at_stake(store, ours):
            record_result(store, ours, "abandoned")
        return
    history = ours.state.history
    if loaded.state.history[: len(history)] != history or not set(ours.notes.aids) <= set(loaded.notes.aids):
        store.put(REWOUND, ours.game_id)


def read_name(data: Untrusted) -> str:
    return data.line(MAX_NAME_LENGTH)


def _read_time(data: Untrusted) -> str:
    if not _TIME.fullmatch(data.text(19)):
        raise data.invalid()
    return data.text(19)


def _read_aids(data: Untrusted) -> tuple[Aid, ...]:
    return tuple(aid.choice(AIDS) for aid in data.items(len(AIDS)))


def _read_notes(data: Untrusted) -> Notes:
    return Notes(
        read_name(data["name"]),
        data["difficulty"].choice(LEVELS),
        data["seed"].text(MAX_SEED_LENGTH),
        _read_time(data["played"]),
        _read_aids(data["aids"]),
        data["scored"].flag(),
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
        _read_time(data["ended"]),
        data["number"].integer(0, 2**31),
    )


def _write_result(result: Result) -> Json:
    return {**vars(result), "settings": format_settings(result.settings)}


def _read_preferences(data: Untrusted) -> Preferences:
    return Preferences(
        read_name(data["name"]),
        data["difficulty"].choice(LEVELS),
        parse_settings(data["custom"].text(40)),
        data["teaching"].flag(),
        tuple(lesson.text(20) for lesson in data["learned"].items(50)),
    )


def _write_preferences(preferences: Preferences) -> Json:
    return {**vars(preferences), "custom": format_settings(preferences.custom)}


SESSIONS: Sessions[Game, Notes] = Sessions(
    "scoundrel.game",
    encode=format_game,
    decode=parse_game,
    read_notes=_read_notes,
    write_notes=vars,
    on_replace=_load_over,
)
RESULT = Kind("scoundrel.result", _read_result, _write_result, on_clash="keep")
PREFERENCES = Kind("scoundrel.preferences", _read_preferences, _write_preferences, on_clash="keep")
# The id of the game that was last taken back to an earlier save of itself.
REWOUND: Kind[str] = Kind("scoundrel.rewound", lambda data: data.text(64), str, on_clash="keep")

KINDS = (SESSIONS.kind, RESULT, PREFERENCES, REWOUND)


def preferences(store: Store) -> Preferences:
    return store.get(PREFERENCES) or Preferences()
