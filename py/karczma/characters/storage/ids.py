"""People's ids as short text. An id is `<batch>.<place>`, and those made together share the batch."""

import re
from collections.abc import Iterable
from itertools import groupby

from karczma.untrusted import Untrusted

ID = re.compile(r"[a-z0-9-]{1,60}\.[a-z0-9]{1,20}")
MAX_ID_LENGTH = 81

_RUN = re.compile("([0-9]{1,9})-([0-9]{1,9})")


def batch_of(person_id: str) -> str:
    return person_id.partition(".")[0]


def write_ids(ids: Iterable[str]) -> str:
    """
    >>> write_ids(["ab.0", "ab.1", "ab.2", "ab.7", "cd.0xy"])
    'ab.0-2,7 cd.0xy'
    """
    words = []
    for batch, together in groupby(ids, batch_of):
        runs: list[list[str]] = []
        for place in (one.partition(".")[2] for one in together):
            if runs and _is_number(runs[-1][-1]) and place == str(int(runs[-1][-1]) + 1):
                runs[-1][1:] = [place]
            else:
                runs.append([place])
        words.append(f"{batch}.{','.join(map('-'.join, runs))}")
    return " ".join(words)


def read_ids(data: Untrusted, limit: int) -> list[str]:
    ids: list[str] = []
    for word in data.text(limit * (MAX_ID_LENGTH + 1)).split():
        batch, _, runs = word.partition(".")
        for run in runs.split(","):
            ends = _RUN.fullmatch(run)
            places = range(int(ends[1]), int(ends[2]) + 1) if ends else [run]
            if not places or len(ids) + len(places) > limit or not ID.fullmatch(f"{batch}.{places[0]}"):
                raise data.invalid()
            ids += [f"{batch}.{place}" for place in places]
    if len(set(ids)) < len(ids):
        raise data.invalid()
    return ids


def _is_number(place: str) -> bool:
    return place.isdigit() and len(place) < 9 and place == str(int(place))
