"""A step of several turns, told in a line for each. A line is the log's own words made shorter, and is the GM's alone.

A sentence for which there is no shorter way is kept as it is, so a new rule needs nothing here.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rules.model.log import NARRATION, Entry, is_narrated
from rules.model.state import Table

_UNTOLD = r"Now in the \w+|.* ends on NAME|NAME (?:has no HP to regain|may first move|is not \w+:) .*"
_ONLY_UP_OR_DOWN = r" moves 0 (?:ft|m), now ([\d.]+ (?:ft|m) up): .*", r" flies to \1"
_SHORTER = (  # Of what is said of a move's target, after its name.
    (r"takes (\d.*)", r"\1"),
    (r"is (\w+)", r"\1"),
    (r"must make an? (\w+) save .*", r"must save (\1)"),
    (r"(saves|fails its save) against .*", r"\1"),
)


class Teller:
    """For the rows of some tables. A row's name is never taken for anything else, whatever it holds."""

    def __init__(self, *tables: Table) -> None:
        names = {who.name for table in tables for who in table.combatants.values()}
        self._name = f"(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})"

    def bare(self, text: str) -> str:
        """Return a sentence with no full stop, and nothing in brackets but a change of HP."""
        brackets = rf"({self._name})| \((?:[^()]|\([^()]*\))*?(-?\d+ → -?\d+)?\)"
        return re.sub(brackets, lambda found: found[1] or (f" ({found[2]})" if found[2] else ""), text).rstrip(".")

    def _about(self, text: str) -> tuple[str, str]:
        """Return the row that a sentence is about, if it opens with one, and the rest."""
        if found := re.fullmatch(rf"It (misses|does nothing to) ({self._name})(:.*)?", text):
            return found[2], "is missed" if found[1] == "misses" else f"is unaffected{found[3] or ''}"
        found = re.fullmatch(rf"({self._name}) (.*)", text)
        return (found[1], found[2]) if found else ("", text)

    def _results(self, user: str, move: str, targets: list[str], texts: Iterable[str]) -> str:
        said = [self._about(text) for text in texts]
        said = [(who, rest) for who, rest in said if (who, rest) != (user, f"has {move}")]
        if len(said) == len(targets) > 1 and said == [(who, said[0][1]) for who in targets]:
            return f"each {_shorter(said[0][1], whole=True)}"
        parts: list[str] = []
        for who, own in groupby(said, key=lambda pair: pair[0]):
            rests = [rest for _, rest in own]
            if not who:
                parts += [_of_a_hit(rest) for rest in rests]
            elif [who] == targets and not any(re.match(self._name, part) for part in parts):
                parts += map(_shorter, rests)
            else:
                parts.append(f"{who} {' and '.join(_shorter(rest, whole=True) for rest in rests)}")
        return ", ".join(parts)

    def _sentences(self, texts: Sequence[str]) -> Iterator[str]:
        uses = [re.fullmatch(rf"({self._name}) uses (.*?)( on {self._name}.*)?", text) for text in texts]
        starts = [at for at, use in enumerate(uses) if use]
        yield from texts[: starts[0]] if starts else texts
        last = None
        for start, end in zip(starts, [*starts[1:], len(texts)], strict=False):
            use = uses[start]
            assert use
            user, move, aimed = use.groups("")
            targets = re.findall(self._name, aimed)
            results = self._results(user, move, targets, texts[start + 1 : end])
            if len(targets) > 1 and all(who in results for who in targets):
                aimed = ""
            opening = f"Then {move}{aimed}" if user == last else f"{user} uses {move}{aimed}"
            yield f"{opening}: {results}" if results else opening
            last = user

    def line(self, entries: Iterable[Entry]) -> str:
        texts = (self.bare(one.text) for one in entries if one.topic not in ("turn", "aside", "working", *NARRATION))
        untold = _UNTOLD.replace("NAME", self._name)
        told = self._sentences([re.sub(*_ONLY_UP_OR_DOWN, text) for text in texts if not re.fullmatch(untold, text)])
        return " ".join(text if text.endswith("!") else f"{text}." for text in told)


def _of_a_hit(text: str) -> str:
    text = text.rstrip("!").replace("hits, with a critical", "hits, a critical")
    return text[0].lower() + text[1:] if re.match(r"(A|It|The) ", text) else text


def _shorter(rest: str, whole: bool = False) -> str:
    """If it is to be `whole`, it keeps its verb."""
    for pattern, shorter in _SHORTER[2:] if whole else _SHORTER:
        if found := re.fullmatch(pattern, rest):
            return found.expand(shorter)
    return rest if whole else rest.removeprefix("is ")


def _by_turn(entries: Iterable[Entry]) -> list[list[Entry]]:
    turns: list[list[Entry]] = [[]]
    for entry in entries:
        if entry.topic == "turn":
            turns.append([])
        turns[-1].append(entry)
    return turns


def narrated(entries: Iterable[Entry], before: Table, after: Table) -> list[Entry]:
    """Put its gist at the head of each turn. One that is there already is for a turn that has nothing else to tell."""
    teller, turns = Teller(before, after), _by_turn(entries)
    whole: list[Entry] = []
    for turn in filter(None, turns):
        marker = turn[0].text if turn[0].topic == "turn" else ""
        line = teller.line(turn) or " ".join(one.text for one in turn if one.topic == "gist")
        if turn is turns[-1] and not any(one.topic in ("gist", "use") for one in turn):
            line = f"{marker} {line}".strip()
        elif round := re.match(r"Round \d+: ", marker):
            line = round[0] + line if line else marker
        whole += [Entry(line, "gist"), *(one for one in turn if one.topic != "gist")]
    return whole


def narrated_again(old: Sequence[Entry], new: list[Entry], before: Table, after: Table) -> list[Entry]:
    """Return the entries of a step whose lines have been played again, narrated if they were the first time."""
    if not is_narrated(old):
        return new
    return list(old) if new == [one for one in old if one.topic not in NARRATION] else narrated(new, before, after)
