"""Which line a phrase means."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from rules.model.log import NARRATION, Entry, is_narrated
from rules.text.refusal import Refusal
from rules.text.words import brief
from saves.format.reading import read_delta
from saves.format.records import Damaged, Step
from saves.session import Session, damaged_history

RECENT = 300  # How many steps a list or a preview looks through, so that typing never waits on a long history.
_LISTED = 30


def _opened(step: Step, encounter: int) -> bool:
    return any(change.at == ("encounters",) and change.new == encounter for change in read_delta(step).changes)


def steps_since_opening(session: Session) -> Iterator[Step]:
    """Yield the steps in effect since this encounter was opened, newest first, with any typed while it was parked."""
    key, was_here = session.table.encounter.key, True
    for step in session.steps_back():
        is_here = step.encounter == key
        if was_here and not is_here and _opened(step, key):
            return
        was_here = is_here
        yield step


def _own_lines(session: Session, within: int | None) -> Iterator[Step]:
    key = session.table.encounter.key
    steps = islice(steps_since_opening(session), within)
    return (step for step in steps if step.encounter == key and not step.takes_back)


def _logged(step: Step) -> str:
    return " ".join([entry.text for entry in step.entries if entry.topic not in NARRATION])


def _moves_made(step: Step) -> str:
    """Who used what in a step of several turns, which counts as typed."""
    said = (entry.text for entry in step.entries if entry.topic in ("", "use")) if is_narrated(step.entries) else ()
    return ". ".join(text.partition(" on ")[0] for text in said if " uses " in text)


def _spaced(text: str) -> str:
    return " ".join(text.casefold().split())


def _pattern_for(text: str, finished: bool) -> re.Pattern[str]:
    start = end = ""
    if text[:1].isdigit():
        start = r"(?<![0-9])"
    elif text[:1].isalpha():
        start = r"(?<![^\W0-9])"
    if finished and text[-1:].isdigit():
        end = r"(?![0-9]|d[0-9])"
    elif finished and re.search(r"[ -][a-z]$", text):  # A row's letter.
        end = r"(?![a-z])"
    return re.compile(start + re.escape(text) + end)


class _Phrase:
    """It begins where a word does, and may end within one. A number is only ever matched whole: 7 is not in 70."""

    def __init__(self, words: str, finished: bool = True) -> None:
        self.whole_line = len(words) > 2 and words[0] == words[-1] == '"'
        self.text = _spaced(words[1:-1] if self.whole_line else words)
        self._longest = max(self.text.split(), key=len, default="")
        self._pattern = _pattern_for(self.text, finished)

    def is_in(self, text: str) -> bool:
        return self._longest in text.casefold() and bool(self._pattern.search(_spaced(text)))


def _goes_beyond(session: Session, steps: int) -> bool:
    return any(islice(steps_since_opening(session), steps, steps + 1))


def find(session: Session, words: str, within: int | None = None) -> Step | None:
    """Return the latest line with a phrase as typed, else as logged. In quotes, that very line comes first.

    Looking only `within` some steps, it finds nothing where a step beyond them could be the better match.
    """
    phrase, typed, logged = _Phrase(words), None, None
    try:
        for step in _own_lines(session, within):
            if phrase.is_in(step.line):
                if not phrase.whole_line or _spaced(step.line) == phrase.text:
                    return step
                typed = typed or step
            elif not phrase.whole_line and phrase.is_in(_moves_made(step)):
                return step
            elif logged is None and phrase.is_in(_logged(step)):
                logged = step
        if within and _goes_beyond(session, within):
            return None
    except Damaged as fault:
        if not (typed or logged):
            raise damaged_history(fault) from fault
    return typed or logged


def is_told_by(words: str, entries: Iterable[Entry]) -> bool:
    return _Phrase(words).is_in(" ".join(entry.text for entry in entries))


def means_a_part(words: str, step: Step) -> bool:
    """Whether a phrase is from what one of a step's turns did, and not from its own line."""
    return is_narrated(step.entries) and not _Phrase(words).is_in(step.line)


def not_found(words: str) -> Refusal:
    phrase = words.strip('"')
    return Refusal(f"No line of this encounter has {brief(phrase)}: log shows what was played.")


def words_for(step: Step, later: list[Step]) -> str:
    """Return what to type after `undo` to mean this line, and none of these later ones."""
    phrase = _Phrase(step.line)
    return f'"{step.line}"' if any(phrase.is_in(one.line) for one in later) else step.line


def recent_lines(session: Session, typed: str) -> list[tuple[str, str]]:
    """Return the words for each recent line that has what is typed so far, with what it logged, newest first."""
    phrase = _Phrase(typed.strip('"'), finished=False)
    lines: dict[str, Step] = {}  # Of two that are the same, a phrase can only mean the later.
    with suppress(Damaged):
        for step in _own_lines(session, RECENT):
            if phrase.is_in(step.line) or phrase.is_in(_logged(step)):
                lines.setdefault(_spaced(step.line), step)
            if len(lines) == _LISTED:
                break
    steps = list(lines.values())
    return [(words_for(step, steps[:at]), _logged(step)) for at, step in enumerate(steps)]
