"""Brings Python to the state that a memory snapshot keeps: modules imported, tables and messages read."""

import gc
import importlib
import pkgutil

import karczma.app
from karczma.app.arguments import arguments_reader
from karczma.app.context import OPERATIONS, Context
from karczma.app.store import Store
from karczma.app.tools import TOOLS, find_tool
from karczma.messages import LANGUAGES, catalogue


def warm_up() -> None:
    for module in pkgutil.walk_packages(karczma.app.__path__, "karczma.app."):
        try:
            importlib.import_module(module.name)
        except ModuleNotFoundError as error:
            if error.name != "numpy":
                raise
    for function in OPERATIONS.values():
        arguments_reader(function)
    for language in LANGUAGES:
        catalogue(language)
        for tool in map(find_tool, TOOLS):
            if tool.warm_up:
                tool.warm_up(Context(Store(), language, "2000-01-01T00:00:00", "warm"))
    gc.collect()
    # What is here lives as long as the worker does, so collections need not walk it.
    gc.freeze()
