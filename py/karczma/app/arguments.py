"""An operation's parameters, which `karczma.shapes` reads as it does the fields of a record."""

from collections.abc import Callable
from functools import cache

from karczma.shapes import Fields, fields_reader
from karczma.untrusted import Untrusted


def parameters(function: Callable[..., object]) -> Fields:
    """Those after the context."""
    code = function.__code__
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    first_default = code.co_argcount - len(function.__defaults__ or ())
    optional = {*names[first_default : code.co_argcount], *(function.__kwdefaults__ or ())}
    return {name: (function.__annotations__[name], name in optional) for name in names[1:]}


@cache
def arguments_reader(function: Callable[..., object]) -> Callable[[Untrusted], dict[str, object]]:
    return fields_reader(parameters(function))
