"""The fields that differ between two tables, as JSON. Undo and redo apply stored results; nothing is replayed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import fields, replace

from rules.model.state import Record, Table
from saves.format.decoding import decode

Address = tuple[str, ...]
"""The keys that lead to a value in a table's JSON, such as ("combatants", "2", "hp")."""

_PARTS = {field.name: field.type for field in fields(Table)}


class Change(Record, frozen=True):
    """One value, before and after. A side on which it is absent, as a default is, stays UNSET."""

    at: Address
    old: Any = UNSET
    new: Any = UNSET


def as_json(value: object) -> Any:
    return value if value is UNSET else msgspec.json.decode(msgspec.json.encode(value))


def _holds_fields(at: Address) -> bool:
    """Whether the object at an address is a record or a set of sheets, whose keys have no order."""
    return len(at) == (1 if at[0] == "encounter" else 2) or "sheets" in at[-2:]


def _only_grew_or_shrank(old: Mapping[str, Any], new: Mapping[str, Any]) -> bool:
    """Whether setting and dropping keys would give each one's order from the other, as a list of moves needs."""
    return all(one == other for one, other in zip(old, new, strict=False))


def _differences(at: Address, old: Any, new: Any) -> Iterator[Change]:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        if old != new:
            yield Change(at, old, new)
    elif _holds_fields(at) or _only_grew_or_shrank(old, new):
        for key in old | new:
            was, now = old.get(key, UNSET), new.get(key, UNSET)
            if was != now or isinstance(was, dict):  # Equal dicts may still differ in order.
                yield from _differences((*at, key), was, now)
    else:
        yield Change(at, old, new)


def _entry_differences(part: str, old: Mapping[Any, object], new: Mapping[Any, object]) -> Iterator[Change]:
    for key, value in new.items():
        if (was := old.get(key, UNSET)) is not value:
            yield from _differences((part, str(key)), as_json(was), as_json(value))
    for key in sorted(old.keys() - new.keys()):
        yield Change((part, str(key)), old=as_json(old[key]))


def changes_between(before: Table, after: Table) -> list[Change]:
    """Only what is not the very same object is compared, so a full PC costs a hit nothing."""
    changes: list[Change] = []
    for part in _PARTS:
        old, new = getattr(before, part), getattr(after, part)
        if old is new:
            continue
        if isinstance(old, dict):
            changes += _entry_differences(part, old, new)
        elif part == "encounter" and old.key != new.key:
            changes.append(Change((part,), as_json(old), as_json(new)))
        else:
            changes += _differences((part,), as_json(old), as_json(new))
    return changes


def _put(tree: Any, at: Address, value: Any) -> None:
    for key in at[:-1]:
        tree = tree[key]
    if value is UNSET:
        tree.pop(at[-1], None)
    else:
        tree[at[-1]] = value


def _typed(part: str, value: object) -> Any:
    return decode(msgspec.json.encode(value), _PARTS[part])


def _collection_with(part: str, held: dict[Any, Any], values: list[tuple[Address, Any]]) -> dict[Any, Any]:
    touched = {at[1] for at, _ in values}
    tree = {str(key): as_json(entry) for key, entry in held.items() if str(key) in touched}
    for at, value in values:
        _put(tree, at[1:], value)
    untouched = {key: entry for key, entry in held.items() if str(key) not in touched}
    return type(held)(sorted((untouched | _typed(part, tree)).items()))


def _part_with(part: str, held: object, values: list[tuple[Address, Any]]) -> Any:
    if isinstance(held, dict):
        return _collection_with(part, held, values)
    tree = {part: as_json(held)}
    for at, value in values:
        _put(tree, at, value)
    return _typed(part, tree[part])


def with_values(table: Table, values: Iterable[tuple[Address, Any]]) -> Table:
    """Return a table with these values in place. One that does not fit raises one of `MISFITS`."""
    by_part: dict[str, list[tuple[Address, Any]]] = {}
    for at, value in values:
        by_part.setdefault(at[0], []).append((at, value))
    return replace(table, **{part: _part_with(part, getattr(table, part), own) for part, own in by_part.items()})


MISFITS = (msgspec.DecodeError, LookupError, TypeError, AttributeError)
