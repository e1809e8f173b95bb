"""The kinds of value that a line can hold: how each is read, and what can be offered for it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from rules.dice.notation import parse_dice
from rules.engine.draft import AnyDraft
from rules.model.measures import Distance, Weight, figure
from rules.model.state import Combatant
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import Unknown, brief, choose


class Choice(Struct, frozen=True):
    word: str
    help: str = ""
    about: str = ""  # The kind of thing that it is, or the label of its place, for looking it up.


class Group(tuple[Combatant, ...]):
    """The rows that one word means, such as `wild`. A record keeps the word, since it means whoever is there."""

    word: str

    @classmethod
    def of(cls, word: str, rows: Iterable[Combatant]) -> "Group":
        group = cls(rows)
        group.word = word
        return group


class Kind(Struct, frozen=True):
    """`parse` raises `Unknown` for a word that is not of this kind, and a plain `Refusal` for a bad one that is."""

    label: str
    parse: Callable[[AnyDraft, str], Any]
    choices: Callable[[AnyDraft], Iterable[Choice]] = lambda play: ()
    span: Callable[[AnyDraft, Sequence[str]], int] = lambda play, words: 1  # How many of the next words it takes.
    # For choices too many to list: those for a prefix.
    search: Callable[[AnyDraft, str], Iterable[Choice]] | None = None
    # For a line's record.
    is_dice: bool = False  # Its faces go to the stream that has its parameter's name.
    reaches_pc: bool = False
    words_itself: bool = False  # Its value's `str` is kept, since what was typed could later be short for another.


def _within(text: str, number: float, low: float, high: float) -> None:
    if not low <= number <= high:
        raise Refusal(f"{brief(text)} is out of range: type a number from {figure(low)} to {figure(high)}.")


def whole(low: int, high: int, label: str = "N") -> Kind:
    def parse(play: AnyDraft, text: str) -> int:
        match = re.fullmatch(r"([+-]?[0-9]+)(?:[.,]00?)?", text)
        if not match:
            raise Unknown(text, "a whole number", hint=f"type one from {low:,} to {high:,}")
        if low >= 0 and text.startswith("+"):
            raise Refusal(f"{brief(text)} would set the number and not add to it: type the whole new number.")
        _within(text, int(match[1]), low, high)
        return int(match[1])

    return Kind(label, parse)


def _decimal(text: str) -> float:
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}", text):
        raise Refusal(f"{brief(text)} could be thousands or a decimal: type it with no comma.")
    return float(text.replace(",", "."))


_NUMBER = r"[+-]?(?:[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)"


def decimal(low: int, high: int) -> Kind:
    def parse(play: AnyDraft, text: str) -> float:
        if not re.fullmatch(_NUMBER, text):
            raise Unknown(text, "a number", hint="type one such as 12 or 12.5")
        _within(text, _decimal(text), low, high)
        return _decimal(text)

    return Kind("N", parse)


class Change(Struct, frozen=True):
    """`7` sets a number; `+7` and `-7` move it."""

    amount: int
    relative: bool

    def of(self, current: int) -> int:
        return current + self.amount if self.relative else self.amount


def change(limit: int) -> Kind:
    number = whole(-limit, limit)
    return Kind("N", lambda play, text: Change(number.parse(play, text), text[0] in "+-"))


def _step(play: AnyDraft, text: str) -> int:
    if not re.match(r"[+-][0-9]", text):
        raise Unknown(text, "a change", hint="type it with its sign, such as +1 or -1")
    return int(MODIFIER.parse(play, text))


def one_of(label: str, what: str, words: Iterable[str], aliases: Mapping[str, str] | None = None) -> Kind:
    """A word from a fixed list. `what` names the list in a refusal: "a size"."""
    names = tuple(words)
    options = {name: name for name in names} | dict(aliases or {})
    return Kind(label, lambda play, text: choose(text, options, what), lambda play: map(Choice, names))


def several(kind: Kind, most: int = limits.LINE, separators: str = ",", repeats: bool = False) -> Kind:
    """A list of another kind. A repeat is dropped, unless it may have `repeats`."""

    def parse(play: AnyDraft, text: str) -> tuple[Any, ...]:
        words = filter(None, map(str.strip, re.split(f"[{separators}]", text)))
        read = (kind.parse(play, word) for word in words)
        values = tuple(read if repeats else dict.fromkeys(read))
        if not 1 <= len(values) <= most:
            raise Refusal(f"{brief(text)} names {len(values)}: type from 1 to {most}, with commas between.")
        return values

    return Kind(kind.label, parse, kind.choices, search=kind.search)


def _measure(
    label: str, units: Mapping[str, str], make: Callable[[float, Any], object], bare: Callable[[AnyDraft], str]
) -> Kind:
    """`bare` gives the unit of a number that is typed with none."""

    def parse(play: AnyDraft, text: str) -> object:
        match = re.fullmatch(rf"({_NUMBER}) ?([a-z']*)\.?", text.lower())
        if not match or (match[2] and match[2] not in units):
            both = " or ".join(f"20{unit}" for unit in dict.fromkeys(units.values()))
            raise Unknown(text, f"a {label.lower()}", hint=f"type one such as {both}")
        _within(text, _decimal(match[1]), 0, 9_999_999)
        return make(_decimal(match[1]), units.get(match[2]) or bare(play))

    def span(play: AnyDraft, words: Sequence[str]) -> int:
        return 2 if len(words) > 1 and words[1].lower() in units and re.fullmatch(_NUMBER, words[0]) else 1

    return Kind(label, parse, span=span)


def _name(play: AnyDraft, text: str) -> str:
    name = " ".join(text.split())
    if not name:
        raise Refusal("A name cannot be empty: type one.")
    if len(name) > limits.NAME:
        raise Refusal(f"The limit for a name is {limits.NAME} characters: type a shorter one.")
    return name


def _faces(play: AnyDraft, text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[0-9]{1,4}(,[0-9]{1,4})*", text):
        raise Unknown(text, "a roll", hint="type the faces of the dice, such as 14 or 9,14")
    return tuple(map(int, text.split(",")))


def _yes_or_no(play: AnyDraft, text: str) -> bool:
    yeses, noes = ("yes", "true", "x", "1", "on"), ("no", "false", "0", "off", "-")
    answers = dict.fromkeys(yeses, True) | dict.fromkeys(noes, False)
    return choose(text, answers, "yes or no", "type one of those")


def _sum_span(play: AnyDraft, words: Sequence[str]) -> int:
    """`2d6 + 3` is one amount."""
    size = 1
    while size < len(words) and (words[size][:1] in ("+", "-") or words[size - 1][-1:] in ("+", "-")):
        size += 1
    return size


def every_word(play: AnyDraft, words: Sequence[str]) -> int:
    return len(words)


TEXT = Kind("TEXT", lambda play, text: text, span=every_word)
NAME = Kind("NAME", _name)
LONG_NAME = Kind("NAME", _name, span=every_word)
AMOUNT = Kind("AMOUNT", lambda play, text: parse_dice(text), span=_sum_span)
FACES = Kind("DICE", _faces, is_dice=True)
SUMS = Kind("SUM", lambda play, text: tuple(whole(0, 99_999).parse(play, one) for one in text.split(",")), is_dice=True)
YES_OR_NO = Kind("yes", _yes_or_no)
MODIFIER = whole(-99, 99)
STEP = Kind("+N|-N", _step, lambda play: (Choice("+1"), Choice("-1")))
_LENGTHS = dict.fromkeys(("m", "metre", "metres", "meter", "meters"), "m") | dict.fromkeys(("ft", "feet", "'"), "ft")
DISTANCE = _measure("DISTANCE", _LENGTHS, Distance, lambda play: play.game.mechanics.distance_unit)
HEIGHT = _measure("HEIGHT", _LENGTHS, Distance, lambda play: play.game.mechanics.distance_unit)
WEIGHT = _measure(
    "WEIGHT",
    dict.fromkeys(("lb", "lbs", "pound", "pounds"), "lb") | dict.fromkeys(("kg", "kgs", "kilos"), "kg"),
    Weight,
    lambda play: "lb",
)
