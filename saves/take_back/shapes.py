"""What the saved records declare about each value in a table's JSON, down to the items of its lists."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import msgspec
from msgspec import UNSET, Struct, inspect

from rules.game.ruleset import Game
from rules.model.state import Record, Table
from saves.format.changes import Address, Change, as_json


def _plain(info: inspect.Type) -> inspect.Type:
    """Return a type without its `| None` and its annotations."""
    if isinstance(info, inspect.Metadata):
        return _plain(info.type)
    if isinstance(info, inspect.UnionType):
        others = [one for one in info.types if not isinstance(one, inspect.NoneType)]
        return _plain(others[0]) if len(others) == 1 else info
    return info


def _default(one: inspect.Field) -> Any:
    if one.default_factory is not msgspec.NODEFAULT:
        return as_json(one.default_factory())
    return UNSET if one.required else as_json(one.default)


def _by_identity(items: list[Any]) -> dict[str, Any]:
    """An item is known by its id, or else by its whole value. Repeats are numbered."""
    seen: Counter[str] = Counter()
    known = {}
    for item in items:
        name = str(item["id"]) if isinstance(item, dict) and "id" in item else msgspec.json.encode(item).decode()
        known[f"{name}#{seen[name]}" if seen[name] else name] = item
        seen[name] += 1
    return known


@dataclass
class Shape:
    """The type of a value, and how `undo WORDS` treats it."""

    info: inspect.Type
    sheets: Mapping[str, type[Record]]  # The game's, by slot.
    default: Any = UNSET  # What it is when its JSON leaves it out.
    additive: bool = False
    bookkeeping: bool = False
    record: type[Record] | None = None  # The nearest record that holds it, and the field of that record.
    name: str = ""
    _children: dict[str, "Shape"] = field(default_factory=dict, init=False)

    def _field(self, record: type[Record], one: inspect.Field) -> "Shape":
        additive = one.name in record.additive
        bookkeeping = self.bookkeeping or one.name in (*record.bookkeeping, *record.fleeting)
        return Shape(_plain(one.type), self.sheets, _default(one), additive, bookkeeping, record, one.name)

    def _make_child(self, key: str) -> "Shape":
        if isinstance(self.info, inspect.StructType) and issubclass(self.info.cls, Record):
            for one in self.info.fields:
                if one.encode_name == key:
                    return self._field(self.info.cls, one)
        if isinstance(self.info, inspect.DictType):
            if self.name == "sheets" and key in self.sheets:
                return replace(self, info=inspect.type_info(self.sheets[key]), default={}, name="")
            return replace(self, info=_plain(self.info.value_type), default=UNSET)
        if isinstance(self.info, inspect.VarTupleType):
            return replace(self, info=_plain(self.info.item_type), default=UNSET, additive=False)
        return replace(self, info=inspect.AnyType(), default=UNSET)

    def child(self, key: str) -> "Shape":
        if key not in self._children:
            self._children[key] = self._make_child(key)
        return self._children[key]

    def at(self, address: Address) -> "Shape":
        return self.child(address[0]).at(address[1:]) if address else self

    @property
    def _has_items(self) -> bool:
        """A list of records is taken item by item. One of words, such as types, is one value unless it is additive."""
        if not isinstance(self.info, inspect.VarTupleType):
            return False
        item = _plain(self.info.item_type)
        return self.additive or (isinstance(item, inspect.StructType) and not item.array_like)

    def filled(self, value: Any) -> Any:
        return self.default if value is UNSET else value

    def parts(self, value: Any) -> dict[str, Any] | None:
        """Return what a value holds, by key; None if it is one thing, or absent."""
        value = self.filled(value)
        if isinstance(value, list) and self._has_items:
            return _by_identity(value)
        return value if isinstance(value, dict) else None

    def get(self, value: Any, address: Address) -> Any:
        if not address:
            return self.filled(value)
        return self.child(address[0]).get((self.parts(value) or {}).get(address[0], UNSET), address[1:])

    def put(self, value: Any, address: Address, new: Any) -> Any:
        """Return a copy of a value with one part replaced. What is left at its default is left out, as it is saved."""
        if not address:
            return new
        held = self.parts(value)
        if held is None:
            raise LookupError(address[0])
        key, parts = address[0], dict(held)
        parts[key] = self.child(key).put(parts.get(key, UNSET), address[1:], new)
        if parts[key] is UNSET or parts[key] == self.child(key).default:
            del parts[key]
        return list(parts.values()) if self._has_items else parts


@cache
def table_shape(game: Game) -> Shape:
    return Shape(inspect.type_info(Table), game.sheets)


class Leaf(Struct, frozen=True):
    """A change that cannot be split further: one figure, or one whole thing that came or went."""

    at: Address
    old: Any
    new: Any
    shape: Shape

    @property
    def row(self) -> int | None:
        return int(self.at[1]) if self.at[0] in ("combatants", "pc") else None

    @property
    def is_whole_row(self) -> bool:
        return self.row is not None and len(self.at) == 2

    def overlaps(self, at: Address) -> bool:
        return self.at[: len(at)] == at[: len(self.at)]


def _leaves(shape: Shape, at: Address, old: Any, new: Any) -> Iterator[Leaf]:
    were, are = shape.parts(old), shape.parts(new)
    if were is not None and are is not None:
        for key in were | are:
            yield from _leaves(shape.child(key), (*at, key), were.get(key, UNSET), are.get(key, UNSET))
    elif shape.filled(old) != shape.filled(new):
        yield Leaf(at, shape.filled(old), shape.filled(new), shape)


def leaves_of(root: Shape, change: Change) -> Iterator[Leaf]:
    return _leaves(root.at(change.at), change.at, change.old, change.new)
