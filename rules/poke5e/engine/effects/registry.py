"""Our declarations, by id. Each is used only for a text whose rule it was written for."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.poke5e.editions import Edition
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Condition, Effect
from rules.poke5e.engine.effects.index import load, load_every
from rules.poke5e.engine.effects.rule import Feature, Rule
from rules.poke5e.engine.effects.sheets import EffectState, first_copy
from rules.text.words import fold

T = TypeVar("T")
FINGERPRINTS = Path(__file__).with_name("fingerprints.tsv")
"""A row for each declaration: its kind, id and edition, and the fingerprints of the texts that it was read against."""

_EFFECTS: dict[str, Effect] = {}


def lasting(id: str, effect: Effect) -> Effect:
    """Name an effect that a row can be given. Its id is a move's, an ability's or an item's, with any `.part`.

    One called `*.part` is for any move to give, and takes that move's id in place of the star.
    """
    if id in _EFFECTS:
        raise ValueError(f"two effects are called {id}")
    _EFFECTS[id] = replace(effect, id=id)
    return _EFFECTS[id]


def _named(value: Any, id: str) -> Any:
    """Return a rule, or any part of one, whose effect has its id. A second effect must be named with `lasting`."""
    if isinstance(value, Effect):
        if value.id:
            return value
        return lasting(id, value)
    if isinstance(value, tuple):
        return tuple(_named(part, id) for part in value) if value else value
    if isinstance(value, Struct):
        parts = {name: part for name, part in asdict(value).items() if part and isinstance(part, Struct | tuple)}
        return replace(value, **{name: _named(part, id) for name, part in parts.items()})
    return value


def named(id: str, rule: Rule) -> Rule:
    """Name the effects of a rule that `instead` or `decides` returns, which a declaration cannot see."""
    result: Rule = _named(rule, id)
    return result


@cache
def _fingerprints() -> dict[tuple[str, str, str], list[str]]:
    rows = (line.split("\t") for line in FINGERPRINTS.read_text(encoding="utf-8").splitlines())
    return {(kind, id, edition): prints.split() for kind, id, edition, prints in rows}


class Declarations(Generic[T]):
    """Those of one kind. A module is imported when something that it declares is first asked for."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.imported: dict[str, dict[str, T]] = {}  # By folded id, and then by edition.
        self._ids: set[str] = set()

    def add(self, id: str, edition: str, declared: T) -> None:
        editions = self.imported.setdefault(fold(id), {})
        if edition in editions:
            raise ValueError(f"{id} is declared twice")
        editions[edition] = declared
        self._ids.add(id)

    def editions(self, id: str) -> dict[str, T]:
        """An id's declarations, by edition. The one for both is under ""."""
        load(self.kind, fold(id))
        return self.imported.get(fold(id), {})

    def ids(self) -> list[str]:
        load_every(self.kind)
        return sorted(self._ids)

    def for_edition(self, id: str, edition: str) -> T | None:
        editions = self.editions(id)
        return editions.get(edition) or editions.get("")

    def for_text(self, id: str, fingerprint: str) -> T | None:
        for edition, declared in self.editions(id).items():
            if fingerprint in _fingerprints().get((self.kind, fold(id), edition), ()):
                return declared
        return None


MOVES: Declarations[Rule] = Declarations("moves")
ABILITIES: Declarations[Feature] = Declarations("abilities")
ITEMS: Declarations[Feature] = Declarations("items")
TALENTS: Declarations[Any] = Declarations("talents")  # talents.py has their shape. They go by no text.


def declare(ids: str, rule: Rule, edition: str = "") -> None:
    """Say what some moves do, their ids having spaces between. With `edition`, it is for that one's text alone."""
    for id in ids.split():
        MOVES.add(id, edition, named(f"{id}.{edition}" if edition else id, rule))


_LENT: dict[str, tuple[str, Rule]] = {}


def lent(id: str, text: str, rule: Rule) -> str:
    """Say what `use` does with something that an effect `lends`, and return its id. `help` gives the text."""
    _LENT[id] = text, named(id, rule)
    return id


def ordinary(id: str, text: str, rule: Rule) -> None:
    """Say what one of the ordinary actions does."""
    lent(id, text, replace(rule, time="action"))


def lent_text_and_rule(id: str) -> tuple[str, Rule]:
    load("lent", id)
    return _LENT[id]


def _feature(declarations: Declarations[Feature], ids: str, what: Effect | Feature, edition: str) -> None:
    feature = Feature(effect=what) if isinstance(what, Effect) else what
    for id in ids.split():
        use = feature.use and named(f"{id}.use{edition}", feature.use)
        declarations.add(id, edition, replace(feature, use=use))


def ability(ids: str, what: Effect | Feature, edition: str = "") -> None:
    _feature(ABILITIES, ids, what, edition)


def item(ids: str, what: Effect | Feature, edition: str = "") -> None:
    _feature(ITEMS, ids, what, edition)


_CONDITIONS: dict[str, dict[str, Condition]] = {}


def declare_conditions(edition: Edition, conditions: Iterable[Condition]) -> None:
    _CONDITIONS[edition.year] = {one.kind.id: one for one in conditions}


def conditions_of(edition: Edition) -> dict[str, Condition]:
    """Its statuses, by id."""
    return _CONDITIONS[edition.year]


_MARKER = Effect()
_INCIDENTAL = (
    "id",
    "about",
    "when",
    "most_stacks",
    "apart",
    "remembers",
    "tags",
    "spent_by",
    "repeat_save",
    "hooks",
    "lends",
    "ends_when",
    "ends_with_source",
)


@cache
def without(effect: Effect, figures: tuple[str, ...]) -> Effect:
    """Return an effect with some of its figures left out. They are named as in `Active.changes`."""
    if not figures:
        return effect
    scores = {name: number for name, number in effect.scores.items() if name not in figures}
    return replace(effect, scores=scores, **{name: getattr(_MARKER, name) for name in figures if hasattr(effect, name)})


def does_nothing(effect: Effect) -> bool:
    return set(effect.hooks) <= {on.save} and all(
        value == getattr(_MARKER, name) for name, value in asdict(effect).items() if name not in _INCIDENTAL
    )


def effect_as_kept(id: str, state: EffectState) -> Effect:
    return without(effect_called(id), state.spared)


def effect_called(id: str) -> Effect:
    """Return a saved effect's definition. One that has none only marks a move's duration."""
    id = first_copy(id)
    for name in (f"*.{id.partition('.')[2]}", id):
        load("effects", name)
        if name in _EFFECTS:
            return _EFFECTS[name]
    return _MARKER


def declared_so_far() -> dict[str, set[tuple[str, str]]]:
    """For the index: each kind's ids, with their editions."""
    kinds = {"effects": {(id, "") for id in _EFFECTS}, "lent": {(id, "") for id in _LENT}}
    for one in (MOVES, ABILITIES, ITEMS, TALENTS):
        kinds[one.kind] = {(id, edition) for id, editions in one.imported.items() for edition in editions}
    return kinds
