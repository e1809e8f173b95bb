"""What the log says of lines that have been played again. What it said before cannot be unsaid."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec.structs import replace

from rules.game.play import Play
from rules.model.log import RECAP_TOPICS, Entry, taken_back
from rules.poke5e.engine.records.course import course_of

_SETTLED_AGAIN = "What came after it is settled again."


def _counted(entry: Entry) -> object:
    """All that a recap takes from it."""
    return entry.topic, entry.public or entry.text, entry.tally


def _not_yet_said(before: Sequence[Entry], again: Sequence[Entry]) -> list[Entry]:
    texts = SequenceMatcher(None, [one.text for one in before], [one.text for one in again], autojunk=False)
    return [
        entry for change, _, _, start, end in texts.get_opcodes() if change != "equal" for entry in again[start:end]
    ]


def _news(before: Sequence[Entry], again: Sequence[Entry], is_whole: bool = False) -> list[Entry]:
    """Take back what a recap should no longer count, and let it count nothing twice."""
    were, are = list(map(_counted, before)), list(map(_counted, again))
    gone = [taken_back(one) for one in before if one.topic in RECAP_TOPICS and _counted(one) not in are]
    told = again if is_whole else _not_yet_said(before, again)
    return gone + [
        replace(one, topic="", tally={}) if one.topic in RECAP_TOPICS and _counted(one) in were else one for one in told
    ]


def _log(play: Play, entries: Sequence[Entry]) -> None:
    play.entries += [one for one in entries if one.topic in RECAP_TOPICS or not play.terse]


def retell(play: Play, before: Play, again: Play, is_whole: bool) -> None:
    _log(play, _news(before.entries, again.entries, is_whole))


def _named(draft: Play) -> str:
    assert draft.replayed
    if use := course_of(draft).made:
        return f"{use.user.name}'s {use.move.name}"
    return f"The later {draft.replayed.verb}" + (f" for {draft.subject.name}" if draft.subject else "")


def retell_later(play: Play, went: Sequence[Play], go: Sequence[Play | None]) -> None:
    """None is for a line that can no longer be played."""
    entries = []
    for before, again in zip(went, go, strict=True):
        if again:
            entries += _news(before.entries, again.entries)
            continue
        entries.append(Entry(f"{_named(before)} can no longer happen, and is taken back."))
        first_seen = next((one for one in before.entries if one.public), None)
        if first_seen and first_seen.topic not in RECAP_TOPICS:
            entries.append(replace(taken_back(first_seen), topic="working"))
        entries += _news(before.entries, ())
    if entries:
        play.say(_SETTLED_AGAIN, (_SETTLED_AGAIN,) if any(one.public for one in entries) else ())
        _log(play, entries)
