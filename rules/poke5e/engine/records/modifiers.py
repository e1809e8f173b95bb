"""Everything that changes a planned roll is a modifier. They are gathered a phase at a time, filtered, and folded."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct

from rules.dice.checks import Term

Rank = tuple[int, int, int, str]


class Source(Protocol):
    """An effect, or a `Cause`. Tell one from another by its kind and id: its name is only for the reader."""

    @property
    def kind(self) -> str: ...
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def rank(self) -> Rank: ...


class Cause(Struct, frozen=True):
    """A source that is no effect: the game's own sums, the rule of the move that is being used, or the GM."""

    kind: Literal["base", "own", "gm"]
    id: str
    name: str

    @property
    def rank(self) -> Rank:
        return 9 if self.kind == "gm" else -1, 0, 0, ""


BASE, MOVE, PB, LEVEL = (Cause("base", name.lower(), name) for name in ("base", "MOVE", "PB", "level"))
THE_GM = Cause("gm", "gm", "the GM")

ModifierKind = Literal[
    "attack",  # The d20s: the attack roll, and any other test.
    "test",
    "ac",
    "dc",
    "critical from",
    "critical sets",
    "sure hit",
    "sure critical",
    "no critical",
    "blocked",
    "power",  # The amount.
    "stab",
    "dice",
    "sides",
    "other dice",
    "amount",
    "amount once",
    "by its target",
    "no type immunity",  # What meets damage.
    "no resistance",
    "strong against",
    "not type",
    "typeless shield",
    "past temp hp",
    "immunity",
    "resistance",
    "further resistance",
    "vulnerability",
    "step",
]
Operation = Literal[
    "set",
    "add",
    "multiply",
    "at most",
    "die",
    "advantage",
    "disadvantage",
    "pass",
    "fail",
    "heal",
    "holds",
    "as stab",
    "more",
]
_ARITHMETIC = {"set": 0, "add": 1, "multiply": 2, "at most": 3}


class Modifier(Struct, frozen=True, eq=False):
    source: Source
    kind: ModifierKind
    operation: Operation
    amount: Any = 0

    @property
    def is_an_effects(self) -> bool:
        return not isinstance(self.source, Cause)

    @property
    def term(self) -> Term:
        return Term(self.source.name, self.amount)


def _in_a_phase(one: Modifier) -> tuple[int, Any, Rank]:
    """Set, add, multiply, cap. The highest of those that set stands, and a rise multiplies before a cut rounds down."""
    size = one.amount if one.operation == "set" else -one.amount if one.operation == "multiply" else 0
    return _ARITHMETIC.get(one.operation, 4), size, one.source.rank


class Modifiers:
    """Those of a strike, with its rolls and its damage. Reading gives only what finished phases have added."""

    __slots__ = ("_counted", "_gathered", "_ignored", "_ignoring", "derived", "source")

    def __init__(self) -> None:
        self.source: Source = BASE  # Of whatever is added next.
        self.derived: dict[object, Any] = {}  # For what is worked out from those that count, until they change.
        self._gathered: dict[str, list[Modifier]] = {}
        self._ignoring: list[Callable[[Modifier], object]] = []
        self._counted: dict[str, Sequence[Modifier]] = {}
        self._ignored: tuple[Callable[[Modifier], object], ...] = ()

    def add(
        self, kind: ModifierKind, operation: Operation = "holds", amount: Any = 0, by: Source | None = None
    ) -> None:
        self._gathered.setdefault(kind, []).append(Modifier(by or self.source, kind, operation, amount))

    def ignore(self, which: Callable[[Modifier], object]) -> None:
        """Leave out some modifiers, whichever phase adds them. The GM's always count."""
        self._ignoring.append(which)

    def finish_phase(self) -> None:
        if not (self._gathered or self._ignoring):
            return
        counted = self._counted
        for kind, many in self._gathered.items():
            if len(many) > 1:
                many.sort(key=_in_a_phase)
            counted[kind] = [*counted[kind], *many] if kind in counted else many
        self._gathered, self.derived = {}, {}
        if self._ignoring or self._ignored:
            self._ignored, self._ignoring = (*self._ignored, *self._ignoring), []
            self._counted = {kind: [*filter(self.would_count, many)] for kind, many in counted.items()}

    def would_count(self, one: Modifier) -> bool:
        for ignores in self._ignored:
            if ignores(one):
                return one.source is THE_GM
        return True

    def copy(self) -> "Modifiers":
        twin = Modifiers()
        twin._counted, twin._ignored = dict(self._counted), self._ignored
        return twin

    def take_over(self, other: "Modifiers") -> None:
        self._counted, self.derived = self._counted | other._counted, {}

    def of(self, kind: ModifierKind, operation: Operation | None = None) -> Sequence[Modifier]:
        many = self._counted.get(kind, ())
        return [one for one in many if one.operation == operation] if many and operation else many

    def sources(self) -> list[Source]:
        return [one.source for many in self._counted.values() for one in many]

    def terms(self, kind: ModifierKind) -> list[Term]:
        return [one.term for one in self._counted.get(kind, ()) if one.operation == "add"]

    def names(self, kind: ModifierKind, operation: Operation | None = None) -> list[str]:
        return [one.source.name for one in self.of(kind, operation)]

    def name(self, kind: ModifierKind, operation: Operation | None = None) -> str:
        """That of the first, or nothing if there is none."""
        many = self.of(kind, operation)
        return many[0].source.name if many else ""

    def total(self, kind: ModifierKind) -> int:
        total = 0
        for one in self._counted.get(kind, ()):
            if one.operation == "add":
                total += one.amount
        return total

    def folded(self, kind: ModifierKind, value: int = 0) -> int:
        for one in self._counted.get(kind, ()):
            match one.operation:
                case "set":
                    value = one.amount
                case "add":
                    value += one.amount
                case "multiply":
                    value *= one.amount
                case "at most":
                    value = min(value, one.amount)
        return value
