"""Plays the page's part against the real protocol, with a dict for localStorage."""

import base64
import json
from itertools import count

from karczma.app.context import OPERATIONS, Context
from karczma.app.npc.shown import members_of
from karczma.app.protocol import App
from karczma.errors import Refusal


class Client:
    def __init__(self, storage=None, language="en", name="tab"):
        self.storage = {} if storage is None else storage
        self.language = language
        self.now = "2026-12-25T18:30:00"
        self.undo_token = None
        # What the user says to any question, and the questions of the last call.
        self.answer, self.questions = True, []
        self.takes_theirs, self.dilemmas = lambda dilemma: self.answer, []
        self._entropy = (f"{name}{number}" for number in count())
        self.reload()

    def reload(self):
        self.app = App()
        self._sent = {}

    def send(self, op, answers=None, /, **args):
        keys = self._sent.keys() | self.storage.keys()
        changed = {key: self.storage.get(key) for key in keys if self._sent.get(key) != self.storage.get(key)}
        request = {"op": op, "args": args, "records": changed, "language": self.language, "now": self.now}
        reply = json.loads(
            self.app.handle(json.dumps({**request, "answers": answers or {}, "entropy": next(self._entropy)}))
        )
        for key, text in reply.get("writes", {}).items():
            if text is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = text
        self._sent = dict(self.storage)
        return reply

    def call(self, op, /, **args):
        """The operation's result, after all its slices. Raises what it refuses.

        For short, the generator's `member` may be a place in the `group`, or in the output.
        """
        if op.startswith("npc.") and isinstance(args.get("member"), int):
            args["member"] = self.members(args.get("group", ""))[args["member"]].id
        self.questions, self.dilemmas = [], []
        reply = self.send(op, **args)
        while "job" in reply or "question" in reply:
            if "job" in reply:
                reply = self.send("job.step", job=reply["job"])
            else:
                self.questions.append(reply["question"]["key"])
                self.dilemmas += reply["question"]["dilemmas"]
                answers = {one["key"]: self.takes_theirs(one) for one in self.dilemmas}
                reply = self.send(op, dict.fromkeys(self.questions, self.answer) | answers, **args)
        if "error" in reply:
            assert reply["error"]["code"] != "internal", reply["error"]["values"]
            raise Refusal(reply["error"]["code"], **reply["error"]["values"])
        self.undo_token = reply.get("undo", self.undo_token)
        return reply["result"]

    def context(self):
        """For reading what is stored now."""
        self.app.store.sync(dict.fromkeys(self._sent) | self.storage)
        return Context(self.app.store, self.language, self.now, "", self.app._memory)

    def run(self, function):
        """Calls `function(context)` as an operation that offers an undo."""

        def operation(context):
            context.offer_undo()
            results.append(function(context))

        results, OPERATIONS["tests.run"] = [], operation
        self.call("tests.run")
        return results[-1]

    def members(self, group=""):
        return list(members_of(self.context(), group).values())

    def undo(self):
        self.call("store.undo", token=self.undo_token)

    def drop(self, files, target=None):
        """Drop `{name: bytes or text}` on the page. One report for each."""
        encoded = [
            {
                "name": name,
                "data": base64.b64encode(data.encode() if isinstance(data, str) else data).decode(),
            }
            for name, data in files.items()
        ]
        return self.call("shell.files.open_files", files=encoded, target=target)
