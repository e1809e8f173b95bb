"""`load`: bringing in a prep file, a roster or a team, once."""

import sys
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TextIO
from zlib import crc32

from msgspec import Struct

from rules.common.files.running import everyone
from rules.common.roster.fields import LEVEL
from rules.common.roster.who import TRAINER
from rules.game.play import Play
from rules.grammar.commands import command, keyed, required
from rules.model.state import Combatant, Encounter
from rules.tactics.ratings import Rating
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import clean, counted, listed
from saves.disk.files import read_at_most
from tracker.files.lines import Line, Prep
from tracker.files.pasted import PASTED, pasted_path
from tracker.verbs.paths import FILE
from tracker.workspace import Workspace

_MOST_NAMED = 40  # Of the things left out.


class Loaded(Struct, frozen=True):
    lines: int
    left_out: list[str]


class _Source(Struct, frozen=True):
    name: str
    content: bytes
    place: str = ""  # Where the file is. A paste and a pipe are nowhere.


@lru_cache(maxsize=1)
def _piped(stream: TextIO) -> bytes:
    """It can be read only once, and the line may be run again."""
    if stream.isatty():
        raise Refusal("load - reads what is piped to tallgrass do: name a file, or paste a team at the prompt.")
    content = stream.buffer.read(limits.PREP_FILE_MB * 2**20 + 1)
    if len(content) > limits.PREP_FILE_MB * 2**20:
        raise Refusal(f"The input is past the limit of {limits.PREP_FILE_MB} MB: send less.")
    return content


def _source(workspace: Workspace, file: Path) -> _Source:
    from tracker.files.foreign import refuse_by_name
    from tracker.files.spreadsheets.workbook import SUFFIXES, UNPACKED_MB

    if str(file) == "-":
        return _Source("the input", _piped(sys.stdin))
    if str(file) == PASTED and pasted_path(workspace.home).exists():
        return _Source("the pasted team", read_at_most(pasted_path(workspace.home), limits.PREP_FILE_MB))
    refuse_by_name(file)
    most = UNPACKED_MB if file.suffix.lower() in SUFFIXES else limits.PREP_FILE_MB  # A workbook may hold pictures.
    return _Source(clean(file.name), read_at_most(file, most), str(file.resolve()))


def _fingerprints(place: str, lines: Iterable[Line], typed: dict[str, str]) -> tuple[str, ...]:
    """One for where the file is and one for what it says. No path is saved, since a session may be shared."""
    content = "\n".join(str(line.text).strip() for line in lines)
    texts = (place + typed.get("owner", ""), content) if place else (content,)
    return tuple(f"{crc32(text.encode(errors='replace')):08x}" for text in texts)


def _need_new(play: Play, encounter: Encounter, marks: tuple[str, ...], name: str) -> None:
    if set(marks) & set(encounter.loaded):
        play.forbid(f"{name} has already been loaded into {encounter.name}")


def _all_of(things: Iterable[str]) -> str:
    """Unlike a list of choices, this one is not cut short at eight."""
    names = list(dict.fromkeys(things))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return listed(names, most=len(names))


def _summary(name: str, prep: Prep, played: int, added: int, sized: Iterable[Rating]) -> str:
    summary = f"{name}: {counted(played, 'line')}, {counted(added, 'new row')}"
    if columns := set(prep.columns_left_out):
        summary += f", without the {'columns' if len(columns) > 1 else 'column'} {_all_of(prep.columns_left_out)}"
    if prep.left_out:
        summary += f". Left out: {_all_of(prep.left_out)}"
    if prep.bare_trainers:
        summary += f". A name alone is a trainer: {_all_of(prep.bare_trainers)}"
    for one in sized:
        if one.danger != one.asked:
            summary += f". {one.encounter} rehearses as {one.danger}, the nearest that was found to {one.asked}"
    return summary


def _for_every_row(owner: Combatant | None, level: int | None) -> dict[str, str]:
    fields = {}
    if owner:
        fields["owner"] = str(owner.number)
    if level:
        fields["lv"] = str(level)
    return fields


@command(
    "load",
    "Play a file of lines, a spreadsheet or a Showdown team, as one step",
    "load forest.txt",
    required("file", FILE),
    keyed("owner", TRAINER),
    keyed("lv", LEVEL),
    reach="file",
    slow=True,
)
def load(workspace: Workspace, play: Play, file: Path, owner: Combatant | None = None, lv: int | None = None) -> None:
    from tracker.files.prep import read_prep
    from tracker.verbs.playing_a_file import FilePlay

    source = _source(workspace, file)
    typed = _for_every_row(owner, lv)
    workspace.progress(f"Reading {source.name}")
    prep = read_prep(Play(play.game, play.table, play.data), source.name, source.content, typed)
    marks = _fingerprints(source.place, prep.lines, typed)
    _need_new(play, play.encounter, marks, source.name)
    playing = FilePlay(workspace, play)
    playing.play_all(source.name, prep.lines)

    for encounter in playing.run.encounters():
        _need_new(play, encounter, marks, source.name)
    prep.left_out += playing.left_out
    added = everyone(playing.whole.table) - everyone(play.table)
    summary = _summary(source.name, prep, playing.played, len(added), playing.sized.values())
    play.forecast = f"No faults in {summary}"
    play.report(Loaded(playing.played, list(dict.fromkeys((*prep.columns_left_out, *prep.left_out)))))
    play.chance()  # A preview stops here.
    playing.run.finish(marks, summary)
