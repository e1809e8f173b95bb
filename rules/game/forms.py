"""What a game gives a trainer's player: a sheet, buttons, and for each verb a form.

All of it is worked out on the table as the party knows it, so none of it can hold a secret. A form is a function of a
line as far as that has been filled in: it takes what its verb's function takes, and refuses what no player may ask.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from rules.engine.draft import AnyDraft
from rules.engine.sheet import Sheet
from rules.game.display import Note
from rules.game.rolls import Roll
from rules.grammar.proposals import Proposal
from rules.model.state import Combatant


class Option(Struct, frozen=True):
    value: str | Combatant
    label: str
    note: str = ""
    group: str = ""  # A heading in a long list. In a short one, those with any are folded away under it.
    text: str = ""  # Shown while it is chosen.
    word: str = ""  # For a row among an action's choices, what they call it.


class Pick(Struct, frozen=True):
    """Those with one `key` are typed after it in order, with commas between. With none, it has the next place."""

    key: str
    label: str
    options: Sequence[Option]
    chosen: Sequence[Option] = ()
    says: str = ""  # Its part of the request's sentence, such as "on {}".
    least: int = 1
    most: int | None = 1


class Form(Struct, frozen=True):
    title: str  # The start of the request's sentence: "Sparky uses Ember".
    line: Proposal  # As far as its first pick.
    who: Combatant
    picks: Sequence[Pick] = ()
    rolls: Sequence[Roll] = ()
    facts: Sequence[str] = ()
    text: str = ""
    barred: str = ""  # Why the GM would have to overrule it.
    # What it is for, and lapses with: its row's turn, whichever turn this is, or else the encounter.
    timing: Literal["its turn", "this turn", ""] = ""
    awaits: str = ""  # Or something that `ForPlayers.awaited` knows of, such as "roll".
    topic: str = ""  # A newer request takes the place of one with the same topic. With none, it is the turn's action.
    is_routine: bool = False  # A trusted player needs no `yes` for it.


class Button(Struct, frozen=True):
    """`place` is where it stands: what must be answered now, what has become due, a turn's actions, or elsewhere."""

    place: Literal["now", "due", "action", "sheet", "bag"]
    label: str
    line: Proposal
    text: str = ""  # What it is for, where it stands away from its row.


class Fact(Struct, frozen=True, omit_defaults=True):
    """A part of a sheet: a figure with its name, or some words."""

    section: str
    name: str = ""
    figure: str = ""
    text: str = ""


def _nothing(*_: object) -> tuple[()]:
    return ()


class ForPlayers(Struct, frozen=True):
    forms: Mapping[str, Callable[..., Form]] = {}  # By verb. A later ruleset's takes the place of an earlier one's.
    buttons: Callable[[AnyDraft, Combatant], Iterable[Button]] = _nothing  # Besides a row's actions, and the bag.
    sheet: Callable[[AnyDraft, Combatant], Iterable[Fact]] = _nothing
    # A name for each such thing that a row has waiting, in the order in which lines would settle them.
    awaited: Callable[[AnyDraft, Combatant, str], Iterable[str]] = _nothing
    in_sight: Callable[[AnyDraft, Combatant], Iterable[Sheet]] = _nothing  # What the party can tell of another's.


def those_named(options: Sequence[Option], *given: object) -> list[Option]:
    """Return the options that a line has given, in its order: each by its word, or its row."""
    by_value = {one.value.key if isinstance(one.value, Combatant) else one.value: one for one in options}
    values = (one.key if isinstance(one, Combatant) else str(one) for one in given)
    return [by_value[value] for value in values if value in by_value]


def one_of(key: str, label: str, options: Sequence[Option], given: object, says: str = "", least: int = 1) -> Pick:
    """Where there must be one and only one is likely, that is chosen already."""
    likely = [one for one in options if not one.group] or options
    chosen = those_named(options, given) or (likely if least and len(likely) == 1 and not given else ())
    return Pick(key, label, options, chosen, says, least)


def facts_in(notes: Iterable[Note], *sections: str) -> Iterator[Fact]:
    """Yield those of the GM's notes that a row's own player may read, less the lines that they offer."""
    for note in (part for whole in notes if whole.section in sections for part in whole.in_full or (whole,)):
        yield Fact(note.section, text=" · ".join(filter(None, (note.text, *note.labels))))
