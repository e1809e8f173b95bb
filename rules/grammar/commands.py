"""The shape of the command table, from which parsing, completion, preview and help all come."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from keyword import iskeyword
from typing import Any, Literal

from msgspec import Struct

from rules.engine.draft import AnyDraft
from rules.engine.sheet import Sheet
from rules.grammar.kinds import FACES, MODIFIER, YES_OR_NO, Kind, whole
from rules.model.state import Combatant


class Param(Struct, frozen=True, dict=True):
    """One argument of a verb. It reaches the verb's function as a keyword, and only if it was given."""

    name: str
    kind: Kind
    form: Literal["required", "optional", "keyed", "flag"]
    takes_selected: bool = False  # A WHO that defaults to the selected row.
    also_keyed: bool = False  # An optional word that may be written `name=value` too.

    @cached_property
    def keyword(self) -> str:
        name = self.name.replace("-", "_")
        return f"{name}_" if iskeyword(name) else name

    @property
    def positional(self) -> bool:
        return self.form in ("required", "optional")

    @property
    def usage(self) -> str:
        if self.positional:
            return self.kind.label if self.form == "required" else f"[{self.kind.label}]"
        return f"[{self.name}]" if self.form == "flag" else f"[{self.name}=]"


def required(name: str, kind: Kind) -> Param:
    return Param(name, kind, "required")


def optional(name: str, kind: Kind) -> Param:
    return Param(name, kind, "optional")


def keyed(name: str, kind: Kind) -> Param:
    return Param(name, kind, "keyed")


def flag(name: str, kind: Kind = YES_OR_NO) -> Param:
    """Its bare name means True, `name=` means False, and `name=value` is read as `kind`."""
    return Param(name, kind, "flag")


ROLL = keyed("roll", FACES)
DICE = keyed("dice", FACES)
TOTAL = keyed("total", whole(-999, 999))
MOD = keyed("mod", MODIFIER)


class Command(Struct, frozen=True):
    """A verb. `reach` says what its function is given, and what it may touch.

    - table: a `Play`, which is saved as one undo step
    - view: a `Play`, which is thrown away
    - file: the program's workspace and a `Play`, which is saved
    - screen: the workspace, to look at
    - session: the workspace, with its history, sessions and files
    """

    name: str
    help: str
    example: str
    params: tuple[Param, ...]
    run: Callable[..., Any]
    aliases: tuple[str, ...] = ()
    reach: Literal["table", "view", "file", "screen", "session"] = "table"
    takes_fields: bool = False
    takes_rest: bool = False  # Its one argument is the rest of the line, exactly as typed.
    answers_dues: bool = False  # Where a due offers this very line, it does nothing but answer that.
    plays_lines: bool = False  # All that it does is to play other lines, each on a draft of its own.
    slow: bool = False  # It may take long enough to need progress shown.
    # For a verb that is given the workspace. Each takes what `run` takes.
    previews: Callable[..., str] | None = None  # Says what `run` would do.
    divert: Callable[..., "Command | None"] | None = None  # Another verb that these arguments mean just now.

    @property
    def usage(self) -> str:
        words = [self.name, *(param.usage for param in self.params)]
        return " ".join([*words, "[FIELDS]"] if self.takes_fields else words)


def command(name: str, help: str, example: str, *params: Param, **more: Any) -> Callable[[Callable[..., Any]], Command]:
    """Make a function into an entry of the command table."""
    return lambda run: Command(name, help, example, params, run, **more)


class Field(Struct, frozen=True):
    """A `key=value` of `add`, `trainer`, `set` and `define species`. `apply` gets None for `key=`."""

    name: str
    help: str
    kind: Kind
    apply: Callable[[AnyDraft, Combatant, Any], object]
    aliases: tuple[str, ...] = ()
    lookalikes: tuple[str, ...] = ()  # Words that begin its name but mean something else, as "ac" does "accuracy".
    is_flag: bool = False
    dotted: bool = False  # Written `name.part=value`; its kind reads "part=value".
    # For completing a dotted field: the parts that a row has, each with the values on offer.
    parts: Callable[[AnyDraft, Combatant], Mapping[str, Sequence[str]]] = lambda play, who: {}
    late: bool = False  # Applied after the games have derived what they can, so that it has the last word.
    kept: bool = False  # An evolution keeps it, whatever the new species' house rule says.
    individual: bool = False  # Makes no sense for a whole species.
    # What a row has now, for a sheet that `load` reads back: text, a number, a flag, a weight or a tuple of texts,
    # which `kind` would read as the same; or for a dotted field, a dict by part. None is unset, and "" is `key=`.
    value: Callable[[Combatant], object] = lambda who: None
    worked_out: Callable[[AnyDraft, Combatant], object] | None = None  # The same, where the row alone cannot say.

    @property
    def usage(self) -> str:
        return self.name if self.is_flag else f"{self.name}="


class Given(Struct, frozen=True):
    """A field as a line gave it."""

    field: Field
    value: Any
    text: str


def sheet_field(sheet: type[Sheet], name: str, help: str, kind: Kind, **more: Any) -> Field:
    """Return a field that is stored as it is, in the sheet's attribute of the same name."""
    attribute = name.replace("-", "_")

    def apply(play: AnyDraft, who: Combatant, value: object) -> None:
        sheet.edit(play, who, **{attribute: getattr(sheet(), attribute) if value is None else value})

    def value(who: Combatant) -> object:
        now = getattr(sheet.of(who), attribute)
        return None if now == getattr(sheet(), attribute) else now

    return Field(name, help, kind, apply, is_flag=kind is YES_OR_NO, **{"value": value, **more})
