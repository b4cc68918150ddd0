"""Reads and writes JSON by annotations, so that a stored record or an argument is declared once.

>>> class Torch(NamedTuple):
...     name: Annotated[str, Limit(40)]
...     hours: Annotated[int, Between(0, 6)] = 6
>>> write(tuple[Torch, ...], (Torch("new"), Torch("stub", 1)))
[{'name': 'new'}, {'name': 'stub', 'hours': 1}]
>>> read(Torch, Untrusted({"name": "new"}))
Torch(name='new', hours=6)

A field at its default is left out, so a new field needs no migration, but a changed default does.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
    overload,
)

from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted

Value = TypeVar("Value")
# Each field's annotation, and whether it may be left out.
Fields: TypeAlias = Mapping[str, tuple[Any, bool]]
# A path, or a place and a step from it. It is spelled out only for a refusal.
_Place: TypeAlias = "str | tuple[_Place, str | int]"
_Read: TypeAlias = Callable[[Any, _Place], Any]


@dataclass(frozen=True)
class Limit:
    """The most characters of a text, or items of a list or an object: `Annotated[str, Limit(40)]`."""

    most: int = 1000
    at_least: int = 0


@dataclass(frozen=True)
class Between:
    """`Annotated[int, Between(1, 100)]`"""

    low: int = -(2**31)
    high: int = 2**31


@dataclass(frozen=True, eq=False)
class OneOf:
    """A text out of a collection: `Annotated[str, OneOf(ATTRIBUTES)]`."""

    options: Collection[str]


@dataclass(frozen=True)
class Checked:
    """What was read passes through `check`, which returns it, tidied if need be, or raises `ValueError`."""

    check: Callable[[Any], Any]


@dataclass(frozen=True)
class Coded:
    """A value with a reader and a writer of its own: `Annotated[Date, Coded(read_date, write_date)]`."""

    read: Callable[[Untrusted], Any]
    write: Callable[[Any], Json]


@dataclass(frozen=True, eq=False)
class Tagged:
    """`Annotated[Strike | NextRound, Tagged("do")]` writes `{"do": "next_round"}`, or what `names` says."""

    key: str
    names: Mapping[type, str] = field(default_factory=dict)

    def name_of(self, kind: type) -> str:
        return self.names.get(kind) or re.sub(r"\B(?=[A-Z])", "_", kind.__name__).lower()


@dataclass(frozen=True)
class Shape:
    """For an argument that has a reader of its own: `Annotated[Untrusted, Shape(FormFields)]`.

    The page is held to the shape, and the operation gets the value unread.
    """

    annotation: object


@overload
def read(shape: type[Value], data: Untrusted) -> Value: ...
@overload
def read(shape: object, data: Untrusted) -> Any: ...
def read(shape: Any, data: Untrusted) -> Any:
    return _compile(shape).read(data.raw, data.path)


def write(shape: Any, value: object) -> Any:
    """Bounds are not checked: whoever changes a value keeps it within them."""
    return _compile(shape).write(value)


def fields_reader(fields: Fields) -> Callable[[Untrusted], dict[str, Any]]:
    read_fields = _fields(fields)
    return lambda data: read_fields(data.raw, data.path)


def typed_fields(record_type: Any) -> Fields:
    """Of a TypedDict, a NamedTuple or a dataclass."""
    optional = record_type.__optional_keys__ if is_typeddict(record_type) else _defaults(record_type)
    hints = get_type_hints(record_type, include_extras=True)
    return {name: (hint, name in optional) for name, hint in hints.items()}


def is_wrapper(origin: object) -> bool:
    """`Annotated`, `Required` and `NotRequired` say more of a type without changing it."""
    return origin is Annotated or getattr(origin, "_name", "") in ("Required", "NotRequired")


def is_named_tuple(shape: object) -> bool:
    return isinstance(shape, type) and issubclass(shape, tuple) and hasattr(shape, "_fields")


def _defaults(shape: Any) -> dict[str, Any]:
    if is_named_tuple(shape):
        return dict(shape._field_defaults)
    return {
        name: each.default for name, each in shape.__dataclass_fields__.items() if each.default is not MISSING
    }


class _Codec(NamedTuple):
    read: _Read
    write: Callable[[Any], Any] = lambda value: value


def _at(raw: object, place: _Place) -> Untrusted:
    if isinstance(place, str):
        return Untrusted(raw, place)
    path, step = _at(None, place[0]).path, place[1]
    return Untrusted(raw, f"{path}[{step}]" if isinstance(step, int) else f"{path}.{step}" if path else step)


def _mark(marks: Sequence[object], kind: type[Value]) -> Value | None:
    return next((mark for mark in marks if isinstance(mark, kind)), None)


@cache
def _compile(shape: Any, *marks: object) -> _Codec:
    origin, inner = get_origin(shape), get_args(shape)
    if is_wrapper(origin):
        return _compile(inner[0], *marks, *inner[1:])
    if checked := _mark(marks, Checked):
        return _checked(_compile(shape, *(mark for mark in marks if mark is not checked)), checked)
    if coded := _mark(marks, Coded):
        return _Codec(lambda raw, place: coded.read(_at(raw, place)), coded.write)
    if origin in (Union, UnionType):
        return _union(inner, marks)
    limit = _mark(marks, Limit) or Limit()
    if one_of := _mark(marks, OneOf):
        return _choice(one_of.options)
    if origin is Literal:
        return _choice(inner)
    if shape is Untrusted:
        return _Codec(_at, lambda value: value.raw)
    if shape is bool:
        return _choice((False, True))
    if shape is str:
        return _text(limit)
    if shape is int:
        return _integer(_mark(marks, Between) or Between())
    if shape is float:
        return _number(_mark(marks, Between) or Between())
    if origin is tuple and inner[1:] != (...,):
        return _row([_compile(part) for part in inner])
    if origin in (list, Sequence, tuple, frozenset):
        return _collection(list if origin is Sequence else origin, _compile(inner[0]), limit)
    if origin in (dict, Mapping):
        return _mapping(_compile(inner[0]), _compile(inner[1]), limit)
    if is_typeddict(shape) or is_named_tuple(shape) or is_dataclass(shape):
        return _record(shape)
    raise TypeError(f"{shape} has no shape in JSON")


def _checked(codec: _Codec, checked: Checked) -> _Codec:
    def read_checked(raw: Any, place: _Place) -> Any:
        try:
            return checked.check(codec.read(raw, place))
        except ValueError:
            raise _at(raw, place).invalid() from None

    return _Codec(read_checked, codec.write)


def _choice(options: Collection[object]) -> _Codec:
    # With their types, because `1 == True`.
    allowed = {option: type(option) for option in options}

    def read_choice(raw: Any, place: _Place) -> Any:
        if isinstance(raw, list | dict) or allowed.get(raw) is not type(raw):
            raise _at(raw, place).invalid()
        return raw

    return _Codec(read_choice)


def _text(limit: Limit) -> _Codec:
    def read_text(raw: Any, place: _Place) -> str:
        if type(raw) is not str or len(raw) < limit.at_least:
            raise _at(raw, place).invalid()
        return raw if len(raw) <= limit.most and raw.isprintable() else _at(raw, place).text(limit.most)

    return _Codec(read_text)


def _integer(bounds: Between) -> _Codec:
    low, high = bounds.low, bounds.high
    return _Codec(
        lambda raw, place: (
            raw if type(raw) is int and low <= raw <= high else _at(raw, place).integer(low, high)
        )
    )


def _number(bounds: Between) -> _Codec:
    whole = _integer(bounds).read
    return _Codec(
        lambda raw, place: (
            raw if type(raw) is float and bounds.low <= raw <= bounds.high else whole(raw, place)
        ),
        lambda value: int(value) if value % 1 == 0 else value,
    )


def _items(raw: Any, place: _Place, most: int, at_least: int) -> Any:
    if type(raw) is not list or not at_least <= len(raw) <= most:
        _at(raw, place).items(most, at_least=at_least)
    return raw


def _row(parts: Sequence[_Codec]) -> _Codec:
    def read_row(raw: Any, place: _Place) -> tuple[Any, ...]:
        items = enumerate(_items(raw, place, len(parts), len(parts)))
        return tuple([parts[index].read(item, (place, index)) for index, item in items])

    return _Codec(read_row, lambda row: [part.write(item) for part, item in zip(parts, row, strict=True)])


def _collection(kind: Any, codec: _Codec, limit: Limit) -> _Codec:
    read_item, write_item = codec

    def read_items(raw: Any, place: _Place) -> Any:
        items = enumerate(_items(raw, place, limit.most, limit.at_least))
        return kind([read_item(item, (place, index)) for index, item in items])

    return _Codec(read_items, lambda items: [*map(write_item, sorted(items) if kind is frozenset else items)])


def _mapping(key: _Codec, value: _Codec, limit: Limit) -> _Codec:
    """Its keys are texts, as JSON's are."""

    def read_mapping(raw: Any, place: _Place) -> dict[Any, Any]:
        if type(raw) is not dict or len(raw) < limit.at_least:
            raise _at(raw, place).invalid()
        if len(raw) > limit.most or not "".join(raw).isprintable():
            _at(raw, place).fields(limit.most)
        return {key.read(name, (place, name)): value.read(item, (place, name)) for name, item in raw.items()}

    return _Codec(read_mapping, lambda items: {key.write(name): value.write(items[name]) for name in items})


def _allows_null(shape: Any) -> bool:
    origin, inner = get_origin(shape), get_args(shape)
    options = inner if origin in (Union, UnionType) else inner[:1] if is_wrapper(origin) else ()
    return shape is NoneType or any(map(_allows_null, options))


def _fields(fields: Fields) -> Callable[[Any, _Place], dict[str, Any]]:
    """Unknown fields are ignored. A null counts as left out, unless the field can be null."""
    plan = [(name, _compile(shape).read, optional) for name, (shape, optional) in fields.items()]
    nullable = {name for name, (shape, _) in fields.items() if _allows_null(shape)}

    def read_fields(raw: Any, place: _Place) -> dict[str, Any]:
        if not isinstance(raw, dict):
            raise _at(raw, place).invalid()
        return {
            name: read_field(raw.get(name), (place, name))
            for name, read_field, optional in plan
            if not optional or (name in raw and (raw[name] is not None or name in nullable))
        }

    return read_fields


def _record(shape: Any) -> _Codec:
    """A record cannot hold its own kind, so nothing read is deeper than its declaration."""
    fields = typed_fields(shape)
    read_fields = _fields(fields)
    writers = {name: _compile(hint).write for name, (hint, _) in fields.items()}
    if is_typeddict(shape):
        return _Codec(read_fields, lambda record: {name: writers[name](record[name]) for name in record})
    plan = [(name, writer, _defaults(shape).get(name, ...)) for name, writer in writers.items()]

    def write_record(record: Any) -> dict[str, Json]:
        return {
            name: writer(value)
            for name, writer, default in plan
            if (value := getattr(record, name)) != default
        }

    return _Codec(lambda raw, place: shape(**read_fields(raw, place)), write_record)


def _union(options: Sequence[Any], marks: Sequence[object]) -> _Codec:
    kinds = [option for option in options if option is not NoneType]
    if tagged := _mark(marks, Tagged):
        codec = _tagged(kinds, tagged)
    elif len(kinds) == 1:
        codec = _compile(kinds[0], *marks)
    elif any(map(is_named_tuple, kinds)):
        raise TypeError(f"a union of {kinds} must be Tagged")
    else:
        codec = _either([_compile(kind, *marks).read for kind in kinds])
    if NoneType not in options:
        return codec
    return _Codec(
        lambda raw, place: None if raw is None else codec.read(raw, place),
        lambda value: None if value is None else codec.write(value),
    )


def _tagged(kinds: Sequence[type], tagged: Tagged) -> _Codec:
    key, names = tagged.key, {kind: tagged.name_of(kind) for kind in kinds}
    codecs = {name: _compile(kind) for kind, name in names.items()}
    read_tag = _fields({key: (Annotated[str, OneOf(codecs)], False)})
    return _Codec(
        lambda raw, place: codecs[read_tag(raw, place)[key]].read(raw, place),
        lambda value: {key: names[type(value)], **codecs[names[type(value)]].write(value)},
    )


def _either(readers: Sequence[_Read]) -> _Codec:
    """Of plain values, which are written as they are."""

    def read_either(raw: Any, place: _Place) -> Any:
        refusals = []
        for reader in readers:
            try:
                return reader(raw, place)
            except Refusal as refusal:
                refusals.append(refusal)
        # The option of the right type has the most to say.
        raise next((refusal for refusal in refusals if refusal.code != "input.invalid"), refusals[0])

    return _Codec(read_either)
