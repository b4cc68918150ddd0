"""Declares every operation's arguments and result for the page, from their Python annotations.

`python -m karczma.sitebuild.page_types FILE` writes them for `tsc`. A TypedDict or a `TypeAlias` of
`karczma.app.maze` becomes `Py.maze.<its name>`.
"""

import importlib
import json
import pkgutil
import sys
from collections import defaultdict
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

import karczma.app
from karczma.app.arguments import parameters
from karczma.app.context import OPERATIONS, Operation
from karczma.shapes import Fields, Shape, is_named_tuple, is_wrapper, typed_fields
from karczma.sitebuild.constants import shared_constants

SCALARS = {NoneType: "null", None: "null", bool: "boolean", int: "number", float: "number", str: "string"}


class Declarations:
    def __init__(self) -> None:
        self._owners: dict[str, object] = {}
        self._namespaces: dict[str, list[str]] = defaultdict(list)
        self._operations: list[str] = []

    def add_operation(self, name: str, function: Operation) -> None:
        try:
            result = get_type_hints(function, include_extras=True)["return"]
            if get_origin(result) is Generator:
                result = get_args(result)[2]
            arguments = self._object(parameters(function))
            self._operations.append(f'"{name}": {{ args: {arguments}; result: {self.type_of(result)} }};')
        except (TypeError, NameError) as error:
            raise TypeError(f"{name} has no type that the page can be given: {error}") from None

    def add_aliases(self, module: ModuleType) -> None:
        """Those of plain data, such as a union of events."""
        for name, annotation in getattr(module, "__annotations__", {}).items():
            if annotation is TypeAlias:
                with suppress(TypeError, NameError):
                    Declarations().type_of(getattr(module, name))
                    self._declare_alias(module.__name__, name, getattr(module, name))

    def _declare_alias(self, module: str, name: str, value: Any) -> None:
        namespace = _namespace(module)
        if not getattr(value, "__parameters__", ()) and self._claim(f"{namespace}.{name}", value):
            self._namespaces[namespace].append(f"type {name} = {self.type_of(value)};")

    def type_of(self, annotation: Any) -> str:
        origin, inner = get_origin(annotation), get_args(annotation)
        if is_wrapper(origin):
            shapes = [mark.annotation for mark in inner[1:] if isinstance(mark, Shape)]
            return self.type_of(shapes[0] if shapes else inner[0])
        if origin in (Union, UnionType):
            return f"({_either(map(self.type_of, inner))})"
        if origin is Literal:
            return f"({_either(json.dumps(option, ensure_ascii=False) for option in inner)})"
        if origin in (list, Sequence) or (origin is tuple and inner[1:] == (...,)):
            return f"{self.type_of(inner[0])}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, inner))}]"
        if origin in (dict, Mapping):
            return f"Record<{self.type_of(inner[0])}, {self.type_of(inner[1])}>"
        if is_typeddict(origin):
            return f"{self._named(origin)}<{', '.join(map(self.type_of, inner))}>"
        if is_typeddict(annotation):
            return self._named(annotation)
        if isinstance(annotation, TypeVar):
            return annotation.__name__
        if is_named_tuple(annotation):
            # JSON has a named tuple as a list.
            parts = (f"{name}: {self.type_of(hint)}" for name, hint in get_type_hints(annotation).items())
            return f"[{', '.join(parts)}]"
        if annotation in SCALARS:
            return SCALARS[annotation]
        raise TypeError(f"{annotation} is not plain data")

    def _named(self, record_type: Any) -> str:
        namespace, name = _namespace(record_type.__module__), record_type.__name__
        if self._claim(f"{namespace}.{name}", record_type):
            variables = ", ".join(map(self.type_of, getattr(record_type, "__parameters__", ())))
            head = f"{name}<{variables}>" if variables else name
            self._namespaces[namespace].append(f"type {head} = {self._object(typed_fields(record_type))};")
        return f"Py.{namespace}.{name}"

    def _claim(self, name: str, owner: object) -> bool:
        """Whether the name is new."""
        if self._owners.get(name, owner) != owner:
            raise TypeError(f"two types are named {name}: {self._owners[name]} and {owner}")
        is_new = name not in self._owners
        self._owners[name] = owner
        return is_new

    def _object(self, fields: Fields) -> str:
        members = [
            f"{json.dumps(name)}{'?' * optional}: {self.type_of(annotation)}"
            for name, (annotation, optional) in fields.items()
        ]
        return f"{{ {'; '.join(members)} }}" if members else "Record<string, never>"

    def text(self) -> str:
        blocks = [_block(f"namespace {name}", lines) for name, lines in sorted(self._namespaces.items())]
        return _block("declare namespace Py", [*blocks, _block("interface Operations", self._operations)])


def _namespace(module: str) -> str:
    """A tool's rules and its operations share one. What lies directly in `app` belongs to the shell."""
    name = module.removeprefix("karczma.").removeprefix("app.")
    return "shell" if "." not in name and module.startswith("karczma.app.") else name.partition(".")[0]


def _either(options: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(options))


def _block(head: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines).replace("\n", "\n  ")
    return f"{head} {{\n  {body}\n}}"


def _constant_type(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"readonly [{', '.join(map(_constant_type, value))}]"
    if isinstance(value, Mapping):
        return (
            f"{{ {'; '.join(f'{json.dumps(key)}: {_constant_type(item)}' for key, item in value.items())} }}"
        )
    return json.dumps(value, ensure_ascii=False)


def page_types() -> str:
    found = pkgutil.walk_packages(karczma.app.__path__, "karczma.app.")
    modules = [importlib.import_module(module.name) for module in found]
    declarations = Declarations()
    for name in sorted(OPERATIONS):
        declarations.add_operation(name, OPERATIONS[name])
    for module in modules:
        declarations.add_aliases(module)
    constants = [
        _block(
            f'declare module "generated/{tool}"',
            (f"export const {name}: {_constant_type(value)};" for name, value in values.items()),
        )
        for tool, values in shared_constants().items()
    ]
    return "\n".join(["// Generated from karczma.app. Do not edit.", declarations.text(), *constants, ""])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(page_types(), encoding="utf-8")
