"""Turns one request into one reply: finds the operation, slices long ones, collects what they stored."""

import importlib
import json
import time
import traceback
from collections.abc import Callable, Generator
from itertools import count
from typing import Any, NamedTuple

from karczma.app.arguments import arguments_reader
from karczma.app.context import OPERATIONS, Context, Job, Operation, Question
from karczma.app.shell.constants import ASIDE_PREFIX, UNDO_DEPTH
from karczma.app.store import Store, Texts
from karczma.app.tools import find_kind
from karczma.errors import Refusal
from karczma.untrusted import Untrusted

SLICE_SECONDS = 0.008

Reply = dict[str, object]


class _Undo(NamedTuple):
    before: Texts
    after: Texts
    reversals: dict[str, list[Callable[[Context], object]]]


class App:
    """The state of one tab's worker. The envelope comes from our own page; `args` and records do not."""

    def __init__(self) -> None:
        self.store = Store()
        self._memory: dict[type, Any] = {}
        self._jobs: dict[int, tuple[Job[object], Context]] = {}
        self._undos: dict[str, _Undo] = {}
        self._job_numbers = count(1)

    def handle(self, message: str) -> str:
        request = json.loads(message)
        self.store.sync(request.get("records", {}))
        try:
            reply = self._answer(request)
        except Exception as error:
            self.store.roll_back()
            reply = _failure(error)
        return json.dumps(reply, separators=(",", ":"))

    def _answer(self, request: dict[str, Any]) -> Reply:
        name, args = request["op"], request.get("args", {})
        context = self.store.context = Context(
            self.store,
            request["language"],
            request["now"],
            request["entropy"],
            self._memory,
            request.get("answers", {}),
        )
        if request.get("records") and (
            asides := [key for key in self.store.texts if key.startswith(ASIDE_PREFIX)]
        ):
            from karczma.app.set_aside import take_back  # Few ever have any.

            take_back(context, asides)
        if name == "job.step":
            return self._step(args["job"])
        if name == "job.cancel":
            self._jobs.pop(args["job"], None)
            return {"result": None}
        if name == "store.undo":
            self._undo(context, args["token"])
            return self._finish(context, None)
        function = _find(name)
        result = function(context, **arguments_reader(function)(Untrusted(args)))
        if isinstance(result, Generator):
            number = next(self._job_numbers)
            self._jobs[number] = (result, context)
            return self._step(number)
        return self._finish(context, result)

    def _step(self, number: int) -> Reply:
        if number not in self._jobs:
            raise Refusal("runtime.interrupted")
        job, context = self._jobs.pop(number)
        self.store.context = context
        deadline = time.perf_counter() + SLICE_SECONDS
        try:
            progress = next(job)
            while time.perf_counter() < deadline:
                progress = next(job)
        except StopIteration as stop:
            return self._finish(context, stop.value)
        self._jobs[number] = (job, context)
        return {"job": number, "progress": progress, "writes": self.store.commit()[1]}

    def _finish(self, context: Context, result: object) -> Reply:
        if self.store.released:
            from karczma.app import people  # The games start without them.

            people.drop_forgotten(context)
        before, after = self.store.commit()
        reply: Reply = {"result": result, "writes": after}
        if context.undo_offered and after:
            reply["undo"] = context.entropy
            self._undos[context.entropy] = _Undo(before, after, context.reversals)
            if len(self._undos) > UNDO_DEPTH:
                del self._undos[next(iter(self._undos))]
        return reply

    def _undo(self, context: Context, token: str) -> None:
        if token not in self._undos:
            raise Refusal("record.undo_expired")
        before, after, reversals = self._undos.pop(token)
        reversed_keys = [key for key in reversals if after.get(key)]
        for key in before.keys() - reversed_keys:
            kind = find_kind(key)
            if self.store.texts.get(key) != after[key]:
                if not (kind and kind.incidental):
                    raise Refusal("record.undo_expired")
            elif kind and kind.people:
                self.store.put_back(kind, key.partition("/")[2], before[key])
            else:
                self.store.set_text(key, before[key])
        for key in reversed_keys:
            for reverse in reversed(reversals[key]):
                reverse(context)


def _find(name: str) -> Operation:
    if name not in OPERATIONS:
        # A tool's code is imported when it is first used, to keep the start short.
        importlib.import_module(f"karczma.app.{name.rpartition('.')[0]}")
    return OPERATIONS[name]


def _failure(error: Exception) -> Reply:
    missing = str(error.name).partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    if missing in ("numpy", "chardet"):
        return {"needs": missing}
    if isinstance(error, Question):
        return {"question": {"key": error.key, "values": error.values, "dilemmas": error.dilemmas}}
    if isinstance(error, Refusal):
        return {"error": {"code": error.code, "values": error.values}}
    traceback.print_exception(error)
    return {"error": {"code": "internal", "values": {"detail": f"{type(error).__name__}: {error}"[:200]}}}
