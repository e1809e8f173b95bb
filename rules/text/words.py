"""Cleaning, comparing and choosing among the words that a GM types."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import TypeVar

from rules.text.refusal import Refusal

T = TypeVar("T")

# Controls, direction marks, joiners, surrogates and variation selectors act on a terminal or upset its widths.
_UNSAFE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
_VARIATION = re.compile("[\ufe00-\ufe0f]")
_GENDERS = str.maketrans({"♀": "f", "♂": "m"})


def clean(text: str) -> str:
    """Return one line of text that can only ever be text."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in _VARIATION.sub("", text))
    return unicodedata.normalize("NFC", "".join(c for c in spaced if unicodedata.category(c) not in _UNSAFE))


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Return the form in which words are compared: no case, accents, spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", text.translate(_GENDERS)).casefold()
    return "".join(filter(str.isalnum, plain)) or text


def slug(text: str) -> str:
    """Return a name as one lower-case word: `pidgey-b`."""
    plain = unicodedata.normalize("NFKD", text.translate(_GENDERS)).casefold()
    kept = "".join(char for char in plain.replace("-", " ") if char.isalnum() or char == " ")
    return "-".join(kept.split()) or text


def titled(id: str) -> str:
    """Return an id as a name: `vine-whip` is Vine Whip."""
    return id.replace("-", " ").title()


def capitalized(text: str) -> str:
    """Raise the first letter and, unlike `str.capitalize`, leave the rest."""
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    """Return `text` as one word of a line."""
    return text if re.fullmatch(r"\w[\w./+,-]*", text) else '"' + text.replace('"', '""') + '"'


def listed(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    """Return "a, b and c", cut short when there are many."""
    words = list(items)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def brief(text: str, most: int = 40) -> str:
    """Return the GM's text in quotes, short enough for a refusal."""
    return f'"{text}"' if len(text) <= most else f'"{text[: most - 1]}…"'


class Unknown(Refusal):
    """A word that is none of those allowed in its place. The parser may still try it in another."""

    def __init__(self, word: str, what: str, known: Iterable[str] = (), hint: str = "", meant: str = "") -> None:
        """`meant` is what should stand in its place, where that is known."""
        super().__init__(word)
        self.word, self._what, self._known, self._hint, self._meant = word, what, known, hint, meant

    @cached_property
    def choices(self) -> list[str]:
        return list(dict.fromkeys(self._known))

    @cached_property
    def nearest(self) -> list[str]:
        """The closest known words. Lazy, since most of these errors are caught and never read."""
        if self._meant:
            return [self._meant]
        if not self.choices:
            return []
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        found = process.extract(
            fold(self.word), self.choices, scorer=OSA.normalized_similarity, processor=fold, score_cutoff=0.6, limit=3
        )
        # A loose likeness counts only between words that start alike: `potion` is no slip for `action`.
        close = [(word, score) for word, score, _ in found if score >= 0.75 or fold(word)[:1] == fold(self.word)[:1]]
        return [word for word, score in close if score > close[0][1] - 0.1]

    def mend(self, line: str) -> str | None:
        """Return a line with the nearest known word in this one's place."""
        at = line.lower().rfind(self.word.lower()) if self.nearest else -1
        return line[:at] + (self._meant or slug(self.nearest[0])) + line[at + len(self.word) :] if at >= 0 else None

    def unmendable(self, guess: bool) -> "Unknown":
        """Return this refusal with no mended line to offer, and without `guess`, with no nearest word either."""
        hint = self._guess if guess else self._hint or f"type {listed(self.choices, 'or')}"
        return Unknown(self.word, self._what, hint=hint)

    @property
    def _guess(self) -> str:
        return f"did you mean {listed(self.nearest, 'or')}?"

    def __str__(self) -> str:
        if self.nearest:
            advice = self._guess
        elif self._hint.endswith("?"):
            advice = self._hint
        else:
            advice = f"{self._hint or 'type ' + (listed(self.choices, 'or') or 'help')}."
        return f"{brief(self.word)} is not {self._what}: {advice}"


def matching(word: str, options: Mapping[str, T]) -> dict[str, T]:
    """Return the option that `word` is, else all those that it begins."""
    wanted = fold(word)
    begun = {name: value for name, value in options.items() if wanted and fold(name).startswith(wanted)}
    return {name: value for name, value in begun.items() if fold(name) == wanted} or begun


class Ambiguous(Refusal):
    def __init__(self, word: str, names: Iterable[str]) -> None:
        super().__init__(f"{brief(word)} could be {listed(names, 'or')}: type more of it.")
        self.word = word


def choose(word: str, options: Mapping[str, T], what: str, hint: str = "") -> T:
    """Return the option that `word` names, whole or by a prefix. Aliases are keys with equal values."""
    if word in options:
        return options[word]
    distinct: dict[str, T] = {}
    for name, value in matching(word, options).items():
        if value not in distinct.values():
            distinct[name] = value
    if len(distinct) > 1:
        raise Ambiguous(word, distinct)
    if not distinct:
        raise Unknown(word, what, options, hint)
    return next(iter(distinct.values()))
