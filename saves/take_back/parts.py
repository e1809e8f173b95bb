"""One line among those that `auto` played, which `undo WORDS` can take back alone."""

from contextlib import suppress
from random import Random

from msgspec import Struct

from rules.common.narration import Teller
from rules.common.playing import play_again
from rules.game.play import Play
from rules.model.played import Played
from rules.text.refusal import Refusal
from saves.take_back.finding import is_told_by, means_a_part
from saves.take_back.later import Passage


class Part(Struct, frozen=True):
    told: str
    others: tuple[Played, ...]


def part_meant(play: Play, own: Passage, words: str) -> Part | None:
    """Return the latest line whose story has a phrase. The passing of a turn is none, and means the whole step."""
    if not words or len(own.lines) < 2 or not means_a_part(words, own.step):
        return None
    scratch, teller, found = Play(play.game, own.before, play.data, Random(0)), Teller(own.before, own.after), None
    with suppress(Refusal):  # Today's rules differ, which taking it back goes on to say.
        for at, line in enumerate(own.lines):
            entries = play_again(scratch, line).entries
            if line.verb != "next" and is_told_by(words, entries):
                found = Part(teller.line(entries), own.lines[:at] + own.lines[at + 1 :])
    return found
