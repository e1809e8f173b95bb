"""Reading a verb's arguments from its entry in the command table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rules.common.roster.who import NUMBERS, exactly_named
from rules.game.play import Play
from rules.grammar.commands import Command, Field, Given, Param
from rules.grammar.kinds import Choice
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import Ambiguous, Unknown, choose, fold, listed, matching
from tracker.language.vocabulary import Incomplete, field_of_another_game
from tracker.language.words import Word, is_never_short

_GLUED = re.compile(r"([a-z][a-z.-]*?)([+-]?\.?[0-9].*)", re.IGNORECASE)
_NUMBER = re.compile(r"[+-]?\.?[0-9]")
_ANY_TEXT = ("NAME", "LABEL", "TEXT", "FILE", "WORDS", "LINE")


def is_flag(named: Param | Field) -> bool:
    return named.is_flag if isinstance(named, Field) else named.form == "flag"


class SpeltOut(NamedTuple):
    """A named argument, and how many words it takes up. A bare flag has no text."""

    key: str
    text: str | None
    size: int


class Arguments:
    """The arguments read so far, and the places that are still open."""

    def __init__(self, play: Play, command: Command, selected: int | None) -> None:
        self.play, self.command, self.selected = play, command, selected
        self.pending = [param for param in command.params if param.positional]
        self.named: dict[str, Param | Field] = {p.name: p for p in command.params if not p.positional or p.also_keyed}
        if command.takes_fields:
            self.named |= play.game.fields
        self.flags = {name: one for name, one in self.named.items() if is_flag(one)}
        self.values: dict[str, Any] = {}
        self.fields: list[Given] = []
        self.given: set[str] = set()
        self.texts: dict[str, str] = {}
        self._unknown_who: Unknown | None = None

    def may_skip(self, param: Param) -> bool:
        return param.form == "optional" or (param.takes_selected and self.selected is not None)

    def reachable(self) -> Iterator[Param]:
        """Yield the places that the next word could fill."""
        for param in self.pending:
            yield param
            if not self.may_skip(param):
                return

    def offers(self, param: Param | Field, typed: str = "") -> Iterable[Choice]:
        self.play.subject = self.play.subject or self.play.table.get(self.selected)
        return param.kind.search(self.play, typed) if param.kind.search else param.kind.choices(self.play)

    def _store(self, param: Param, value: Any) -> None:
        self.values[param.keyword] = value
        if param.name == "who" and isinstance(who := value[0] if isinstance(value, Sequence) else value, Combatant):
            self.play.subject = who

    def _once(self, name: str) -> None:
        if name in self.given:
            raise Refusal(f"{name} is given twice: keep one.")
        self.given.add(name)

    def skip(self, param: Param) -> None:
        """Leave a place empty, or fill it with the selected row."""
        self.pending.remove(param)
        selected = self.play.table.get(self.selected)
        if param.form == "required":
            if not (param.takes_selected and selected):
                raise self._lacking(param)
            self.texts[param.name] = str(selected.number)
            self._store(param, param.kind.parse(self.play, str(selected.number)))

    def _lacking(self, param: Param) -> Incomplete:
        """Say what a line lacks, in its own words if later places are filled already."""
        name, label = self.command.name, param.kind.label
        places = [
            one for one in self.command.params if one.form == "required" or (one.positional and one.name in self.texts)
        ]
        if not any(one.name in self.texts for one in places[places.index(param) :]):
            return Incomplete(f"{name} needs {label}: type a line such as {self.command.example}.")
        words = [name, *(self.texts.get(one.name, one.kind.label) for one in places)]
        choices = [choice.word for choice in self.offers(param)]
        blank = words.index(label)
        if not choices:
            return Incomplete(f"{name} needs {label}: type {' '.join(words)}.", " ".join([*words[:blank], ""]))
        fix = " ".join([*words[:blank], choices[0], *words[blank + 1 :]])
        return Incomplete(f"{name} needs {label}: type {' '.join(words)}, with {listed(choices, 'or')}.", fix)

    def _keep(self, param: Param, text: str, value: Any) -> None:
        self.pending.remove(param)
        self._once(param.name)
        self.texts[param.name] = text
        self._store(param, value)

    def find_named(self, key: str) -> Param | Field:
        named = {n: one for n, one in self.named.items() if isinstance(one, Param) or fold(key) not in one.lookalikes}
        try:
            return choose(key, named, f"a field of {self.command.name}", f"help {self.command.name} lists them")
        except Unknown as unknown:
            raise field_of_another_game(self.play.game, key) or unknown from None

    def _named_value(self, named: Param | Field, text: str | None) -> Any:
        """A bare flag is True, and `key=` with nothing after it is None."""
        if text is None:
            return True
        return named.kind.parse(self.play, text) if text else None

    def _take_named(self, key: str, text: str | None) -> None:
        """Read `key=text`, or a bare flag where `text` is None."""
        head, _, part = key.partition(".")
        named = self.find_named(head)
        if isinstance(named, Field) and named.dotted:
            if not (part and text):
                raise Refusal(f"{named.name} needs a name and a value: type it like {named.help}.")
            text = f"{part}={text}"
        elif part:
            raise Unknown(key, f"a field of {self.command.name}", self.named)
        self._once(f"{named.name}.{fold(part)}" if part else named.name)
        value = self._named_value(named, text)
        if isinstance(named, Field):
            self.fields.append(Given(named, value, "yes" if text is None else text))
        elif value is None and not is_flag(named):
            raise Incomplete(f"{named.name}= needs {named.kind.label}: type it after the =.")
        else:
            self.pending = [param for param in self.pending if param is not named]
            self.texts[named.name] = text or ""
            self._store(named, False if value is None else value)

    def _spelt_out(self, words: Sequence[Word]) -> SpeltOut | None:
        """Return the named argument that comes next, if one does and its name is typed whole."""
        word = words[0]
        if word.key is not None:
            return SpeltOut(word.key, word.text, 1)
        if word.quoted:
            return None
        name, glued = word.text.lower(), _GLUED.fullmatch(word.text)
        before_a_number = len(words) > 1 and words[1].key is None and _NUMBER.match(words[1].text)
        if name in self.flags and not (before_a_number and self.flags[name].kind.label == "N"):
            return SpeltOut(name, None, 1)
        if glued and glued[1].lower().partition(".")[0] in self.named:
            return SpeltOut(glued[1], glued[2], 1)
        if name in self.named and before_a_number:
            return SpeltOut(name, words[1].text, 2)
        return None

    def _means_a_later_place(self, param: Param, word: str) -> bool:
        """Whether a word that fits an optional place means a later one. If it could be either, it is refused."""
        if not (word[:1].isalpha() and self.may_skip(param)) or (param.name == "who" and self.selected is None):
            return False
        places = list(self.reachable())
        later = places[places.index(param) + 1 :]
        theirs = matching(word, {**self.flags, **{choice.word: p for p in later for choice in self.offers(p)}})
        mine = matching(word, {choice.word: param for choice in self.offers(param)}) if theirs else {}
        if not mine or fold(word) in map(fold, mine):
            return False
        if fold(word) in map(fold, theirs):
            return True
        raise Ambiguous(word, {**mine, **theirs})

    def _run_of(self, words: Sequence[Word]) -> list[str]:
        """Return the next words, up to any that is quoted or starts a named argument."""
        texts = [words[0].text]
        if words[0].quoted:
            return texts
        for index in range(1, len(words)):
            if words[index].quoted or self._spelt_out(words[index : index + 2]):
                break
            texts.append(words[index].text)
        return texts

    def _need_no_english(self, param: Param, words: Sequence[Word]) -> None:
        """A place takes the start of a name and ignores its punctuation, so it would take `me` and `onix?` too."""
        if param.kind.label in _ANY_TEXT or words[0].quoted:
            return
        text = " ".join(word.text for word in words)
        if text.endswith("?") or (is_never_short(text) and not exactly_named(text, self.play.table.here_and_in_pc)):
            raise Unknown(text, f"something that {self.command.name} takes there", hint=self._instead(words[0]))

    def _take_positional(self, words: Sequence[Word]) -> int:
        """Fill the first open place that the next words fit, and return how many they were."""
        texts, faults = self._run_of(words), []
        for param in list(self.reachable()):
            size = param.kind.span(self.play, texts)
            try:
                if size == 1 and self._means_a_later_place(param, texts[0]):
                    continue
                self._need_no_english(param, words[:size])
                value = param.kind.parse(self.play, " ".join(texts[:size]))
            except Unknown as unknown:
                faults.append(unknown)
                if param.name == "who" and texts[0][:1].isalpha():
                    self._unknown_who = unknown
                continue
            for earlier in self.pending[: self.pending.index(param)]:
                self.skip(earlier)
            self._keep(param, " ".join(texts[:size]), value)
            return size
        return self._take_shortened(words[0], faults)

    def _take_shortened(self, word: Word, faults: list[Unknown]) -> int:
        glued = _GLUED.fullmatch(word.text)
        if not word.quoted and matching(word.text, self.flags):
            self._take_named(choose(word.text, self.flags, "a flag").name, None)
        elif glued and glued[1].lower() == "x" and any(param.name == "count" for param in self.command.params):
            raise Refusal(f"A count goes first, with no x: type a line such as {self.command.example}.")
        elif not word.quoted and glued and matching(glued[1], self.named):
            self._take_named(glued[1], glued[2])
        elif not word.quoted and word.text.lower() in self.named:
            raise Incomplete(f"{word.text} needs a value: type {word.text}= and then the value.")
        else:
            raise self._without_its_key(word) or self._likeliest(word, faults)
        return 1

    def _without_its_key(self, word: Word) -> Unknown | None:
        """Explain a word that is the value of a key, as in `find fire`."""
        if word.quoted or not word.text[:1].isalpha() or any(one.form == "required" for one in self.pending):
            return None
        for param in (one for one in self.command.params if one.form == "keyed" and one.name not in self.given):
            if any(fold(choice.word) == fold(word.text) for choice in self.offers(param)):
                what = f"something that {self.command.name} takes by itself"
                return Unknown(word.text, what, meant=f"{param.name}={word.text}")
        return None

    def _instead(self, word: Word) -> str:
        """Return what to type in place of a word that fits nowhere."""
        command, text = self.command, word.text
        if text.lower() in ("and", "then"):
            return f"type one thing on each line, such as {command.example}"
        if NUMBERS.fullmatch(text) and "roll" in self.named and "roll" not in self.given:
            ways = [f"roll={text} for a real die"]
            if "damage" in self.named:
                ways.append(f"damage={text} for the damage dice")
            if "targets" in self.texts:
                ways.append("commas between targets")
            return f"type {listed(ways, 'or')}"
        if command.example == command.name:
            return f"type {command.name} alone"
        takes_a_name = any(one.positional and one.kind.label in ("NAME", "LABEL") for one in command.params)
        if command.takes_fields or takes_a_name:
            return f"type a line such as {command.example}, with quotes around a name that has spaces"
        return f"type a line such as {command.example}"

    def _likeliest(self, word: Word, faults: list[Unknown]) -> Refusal:
        """Of the places that a word did not fit, explain the one that it came nearest to."""
        stray = Unknown(word.text, f"something that {self.command.name} takes there", self.flags, self._instead(word))
        near = (fault for fault in (*faults, self._unknown_who, stray) if fault and fault.nearest)
        a_number = bool(_NUMBER.match(word.text)) or (len(faults) > 1 and self.pending[0].name == "count")
        if word.text.isalpha() and all(map(self.may_skip, self.pending)) and not any(one.choices for one in faults):
            faults = []  # A word where only a number may still come was not meant as one.
        if nearest := next(near, None):
            return nearest
        if not faults:
            return stray
        return faults[-1] if a_number else faults[0]

    def take(self, words: Sequence[Word]) -> None:
        while words:
            named = self._spelt_out(words)
            wanted = any(not self.may_skip(param) for param in self.pending)
            if named and wanted and words[0].key is None and all(self._spelt_out([word]) for word in words[1:]):
                named = None  # Nothing else is left to fill the place: `trainer Shiny` is a name.
            if named:
                self._take_named(named.key, named.text)
                words = words[named.size :]
            else:
                words = words[self._take_positional(words) :]

    def finish(self) -> dict[str, Any]:
        """Return the keyword arguments for the verb's function."""
        for param in list(self.pending):
            self.skip(param)
        return {**self.values, "fields": self.fields} if self.command.takes_fields else self.values
