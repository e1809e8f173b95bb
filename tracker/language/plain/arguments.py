"""Reading a verb's arguments as people say them: in any order, with small words between, and in the plural."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.common.health.statuses import Called
from rules.common.roster.who import NUMBERS, of_species
from rules.game.play import Play
from rules.grammar.commands import Command, Param
from rules.text.refusal import Refusal
from rules.text.words import Unknown, fold
from tracker.language.arguments import NUMBER, Arguments, is_flag
from tracker.language.glossary import gloss_of, stems
from tracker.language.plain.subjects import POSSESSIVE, name_length
from tracker.language.words import Word

_TOWARDS = ("at", "on", "to", "against", "onto")  # A row follows these, so `heal 2 to 10` is never 10 HP.
_FILLERS = (
    "a", "an", "the", "some", "for", "with", "by", "of", "is", "as", "into", "its", "me", "please", "named", "called",
)  # fmt: skip
_COUNTS = {word: str(n) for n, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
_KEYS = {"named": "name", "called": "name", "against": "vs", "rolls": "roll", "rolled": "roll", "rolling": "roll"}
# After these verbs `from onix` and `by onix` give the cause, which is passed over.
_BEFALL = ("hit", "heal", "status", "faint", "flee", "hide")
_ROWS = ("WHO", "TRAINER")


def is_small_word(word: str) -> bool:
    return word.lower() in (*_TOWARDS, *_FILLERS, *_COUNTS)


def _bare(word: Word) -> str:
    """Return a word that could be one of the small ones, or nothing if it is quoted or has a key."""
    return "" if word.quoted or word.key is not None else word.text.lower()


def _bare_at(words: Sequence[Word], index: int) -> str:
    return _bare(words[index]) if index < len(words) else ""


class PlainArguments(Arguments):
    """With a `sign`, a number moves what there is and does not set it, and no number means one."""

    def __init__(self, play: Play, command: Command, selected: int | None, sign: str = "") -> None:
        super().__init__(play, command, selected)
        self.sign = sign
        self.nouns = {*gloss_of(command.name).nouns.split(), command.name}

    def reachable(self) -> Iterator[Param]:
        return iter(list(self.pending))

    def _is_noun(self, word: Word) -> bool:
        return not self.nouns.isdisjoint(stems(fold(_bare(word))))

    def _aims(self, word: Word) -> bool:
        return _bare(word) in _TOWARDS or (self.command.name, _bare(word)) == ("cure", "from")

    def _take_cause(self, words: Sequence[Word]) -> int:
        """Pass over a cause, or refuse it. It is never the one to whom the thing is done."""
        word = _bare(words[0])
        start = 2 if _bare_at(words, 1) == "the" else 1
        size = self._rows_at(words[start:], word == "from")[1] if word in ("from", "by") else 0
        if size and (self.command.name not in _BEFALL or self._row_places()):
            raise Refusal(f"It is not clear who does what there: type a line such as {self.command.example}.")
        return start + size if size else 0

    def _row_places(self) -> list[Param]:
        return [param for param in self.pending if param.kind.label in _ROWS]

    def _rows_at(self, words: Sequence[Word], numbers_too: bool) -> tuple[str, int]:
        """Return the rows that these words start with as one WHO, and how many words that took."""
        if not words or words[0].key is not None:
            return "", 0
        if _bare(words[0]) == "all" and len(words) > 1 and of_species(self.play, words[1].text):
            return words[1].text, 2
        size = name_length(self.play, [word.text for word in words if word.key is None])
        if not size and numbers_too and NUMBERS.fullmatch(words[0].text):
            size = 1
        text = " ".join(word.text for word in words[:size])
        if size and _bare_at(words, size) == "and":
            others, more = self._rows_at(words[size + 1 :], numbers_too=True)
            if more:
                return f"{text},{others}", size + 1 + more
        return text, size

    def _rows_for(self, place: Param, words: Sequence[Word], numbers_too: bool) -> tuple[str, int]:
        """Targets need no `and` between their names. A further number may be a die, and so is never one."""
        text, size = self._rows_at(words, numbers_too)
        if size and place.name == "targets":
            others, more = self._rows_for(place, words[size:], numbers_too=False)
            if more:
                return f"{text},{others}", size + more
        return text, size

    def _awaits_value(self, words: Sequence[Word]) -> bool:
        """Whether these words end in a key that lacks its value, as in `hp to 5` and not in `100 xp to pikachu`."""
        if not words or _bare(words[-1]) not in self.named or self._is_noun(words[-1]):
            return False
        return not (self.sign and len(words) > 1 and NUMBER.match(words[-2].text))

    def _aimed(self, words: Sequence[Word]) -> tuple[list[Word], list[tuple[Param, str]]]:
        """Take out each `at pidgey`, which claims the last place that a row can fill."""
        rest, aimed, places = list(words), [], self._row_places()
        for index in reversed(range(len(rest) - 1)):
            if self._aims(rest[index]) and places and not self._awaits_value(rest[:index]):
                start = index + 2 if _bare(rest[index + 1]) == "the" else index + 1
                text, size = self._rows_for(places[-1], rest[start:], numbers_too=True)
                if size:
                    aimed.append((places.pop(), text))
                    del rest[index : start + size]
        return rest, aimed

    def _take_owner(self, words: Sequence[Word]) -> int:
        """Read `to ash` or `ash's` as the owner of a newcomer."""
        if self.command.name != "add":
            return 0
        if POSSESSIVE.search(_bare(words[0])):
            self.take_named("owner", POSSESSIVE.sub("", words[0].text))
            return 1
        text, size = self._rows_at(words[1:], numbers_too=True)
        if size and _bare(words[0]) in ("to", "for"):
            self.take_named("owner", text)
            return size + 1
        return 0

    def _signed(self, number: str) -> str:
        return self.sign + number if number[:1].isdigit() else number

    def _take_pair(self, words: Sequence[Word]) -> int:
        """Read a key and its value with no equals sign: `hp 12`, `12 hp`, `ac is 14`, `for pikachu`."""
        if len(words) < 2 or words[1].key is not None:
            return 0
        key, second = _KEYS.get(_bare(words[0]), _bare(words[0])), _bare(words[1])
        if NUMBER.match(key) and second in self.named and not self._is_noun(words[1]) and self._is_quantity(words):
            self.take_named(second, self._signed(key))
            return 2
        named = self.named.get(key)
        if named is None or is_flag(named) or (key == "name" and self.command.name == "trainer"):
            return 0
        start = 2 if second in ("to", "is", "of") and len(words) > 2 else 1
        if named.kind.label in _ROWS:
            text, size = self._rows_at(words[start:], key not in _FILLERS or not self.pending)
        elif self._is_noun(words[0]):
            return 0
        else:
            texts = [word.text for word in words[start:] if word.key is None]
            size = named.kind.span(self.play, texts) if texts else 0
            text = self._signed(" ".join(texts[:size]))
        if not size:
            return 0
        self.take_named(key, text)
        return start + size

    def _is_quantity(self, words: Sequence[Word]) -> bool:
        """Whether a number counts the word after it, and so is not a row's: `5 damage`, `3 potions`."""
        if len(words) < 2:
            return False
        after = _bare(words[1])
        if after == "roll":  # In `tackle 4 roll`, the 4 is a target.
            return False
        if after in self.named:
            return not is_flag(self.named[after]) and all(word.key is not None for word in words[2:3])
        if self._is_noun(words[1]) and after not in ("up", "out", "in", "back", "away"):
            return True
        plural_follows = any(_bare(word).endswith("s") for word in words[1:3])
        return bool(self.sign) and plural_follows and after.isalpha() and after != "a"

    def _take_rows(self, words: Sequence[Word]) -> int:
        places = self._row_places()
        joined = _bare_at(words, 1) == "and"
        text, size = self._rows_for(places[0], words, numbers_too=joined) if places else ("", 0)
        if not size:
            return 0
        self.fill(places[0], text)
        return size

    def _take_anywhere(self, words: Sequence[Word]) -> int:
        """Fill the first open place that the next words fit, as typed or else in the singular."""
        texts = self.run_of(words)
        places = list(self.pending)
        if NUMBER.match(texts[0]) and self._is_quantity(words):
            places = [param for param in places if param.kind.label not in _ROWS]
        faults = []
        for param in places:
            for form in _spans(self.play, param, texts):
                size, text = len(form), " ".join(form)
                try:
                    self.fill(param, text if param.kind.label in (*_ROWS, "COUNT") else self._signed(text))
                except Unknown as unknown:
                    faults.append(unknown)
                else:
                    return size
        return self.take_shortened(words[0], faults)

    def _take_next(self, words: Sequence[Word]) -> int:
        word = _bare(words[0])
        for take in (self._take_owner, self._take_rows, self._take_pair, self._take_cause):
            if size := take(words):
                return size
        if named := self.spelt_out(words):
            self.take_named(named.key, named.text)
            return named.size
        before_a_number = len(words) > 1 and NUMBER.match(words[1].text)
        if word == "and" and _bare_at(words, 1) in _KEYS:
            return 1
        if word in _FILLERS or self._is_noun(words[0]) or (word in _TOWARDS and not before_a_number):
            return 1
        return self._take_anywhere(words)

    def _without_possessives(self, words: Sequence[Word]) -> list[Word]:
        """`onix's hp` is Onix and its HP, and `ash's pikachu` is Pikachu."""
        kept = []
        for index, word in enumerate(words):
            owner = POSSESSIVE.sub("", _bare(word))
            if owner == _bare(word) or not name_length(self.play, [owner]):
                kept.append(word)
            elif not self._rows_at(words[index + 1 :], numbers_too=False)[1]:
                kept.append(replace(word, text=owner))
        return kept

    def _without_commas(self, words: Sequence[Word]) -> Iterator[Word]:
        """A comma before a row is an `and`, and any other is passed over."""
        for index, word in enumerate(words):
            if not _bare(word).endswith(","):
                yield word
                continue
            yield replace(word, text=word.text.rstrip(",") or ",")
            after = [replace(one, text=one.text.rstrip(",")) for one in words[index + 1 : index + 5]]
            if self._rows_at(after, numbers_too=True)[1]:
                yield replace(word, text="and")

    def fill(self, param: Param, text: str) -> None:
        """A place that takes any word as a new status would swallow every plain line, so here it needs a `!`."""
        value = param.kind.parse(self.play, text)
        if isinstance(value, Called) and value.unknown and not self.play.overruling:
            raise value.unknown
        self.keep(param, text, value)

    def take(self, words: Sequence[Word]) -> None:
        words = [replace(word, text=_COUNTS.get(_bare(word), word.text)) for word in self._without_commas(words)]
        rest, aimed = self._aimed(words if self.command.name == "add" else self._without_possessives(words))
        self.unread = len(words)
        for param, text in aimed:
            self.fill(param, text)
        while rest:
            self.unread = len(rest)
            rest = rest[self._take_next(rest) :]
        self.unread = 0

    def skip(self, param: Param) -> None:
        if self.sign and param.name == "count" and param.form == "required":
            self.fill(param, f"{self.sign}1")
        else:
            super().skip(param)


def _spans(play: Play, param: Param, texts: list[str]) -> Iterator[list[str]]:
    """Yield the words that a place would take. A name of several words may end in a plural: `mr mimes`."""
    for index in (2, 1):
        if index >= len(texts):
            continue
        for stem in stems(texts[index])[1:]:
            singular = [*texts[:index], stem]
            if param.kind.span(play, singular) == len(singular) > param.kind.span(play, texts[: index + 1]):
                yield singular
    yield texts[: param.kind.span(play, texts)]
    if texts[0].lower().endswith("s"):
        yield from ([stem] for stem in stems(texts[0])[1:])
