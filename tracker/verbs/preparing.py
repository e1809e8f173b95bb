"""Bringing things in: a prep file, and the game's data."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from random import Random
from zlib import crc32

from msgspec.structs import replace

from rules.catalog import DATA
from rules.game.play import Play
from rules.grammar.commands import command, keyed, required
from rules.grammar.kinds import TEXT
from rules.model.state import Encounter, Table
from rules.text.refusal import Refusal
from rules.text.words import counted, listed
from tracker.files.data import fetch_data
from tracker.language.parser import parse, tidy
from tracker.running import Reply, perform
from tracker.verbs.paths import FILE
from tracker.workspace import Workspace

_MOST_FAULTS = 10


def _play_line(workspace: Workspace, whole: Play, line: str) -> None:
    """Play one line of a file, and keep its outcome only if all of it runs."""
    play = Play(whole.game, whole.table, whole.data, whole.chance())
    call = parse(workspace.vocabulary_of(play.game), play, line)
    if call.command.reach in ("file", "session"):
        raise Refusal(f"A file is one undo step, so it cannot {call.command.name}: remove that line.")
    if call.command.reach == "table":
        perform(workspace, play, call)
        whole.table = play.table
        whole.overruled |= play.overruled
        whole.entries += [entry if entry.public else replace(entry, topic="prep") for entry in play.entries]


def _play_lines(workspace: Workspace, whole: Play, lines: list[tuple[int, str | Refusal]], name: str) -> int:
    """Play every line, and return how many there were. Each fault is reported, not only the first."""
    faults, played = [], 0
    for index, (number, line) in enumerate(lines):
        if index % 500 == 499:
            workspace.progress(f"Loading {name}: {100 * index // len(lines)}%")
        try:
            if isinstance(line, Refusal):
                raise line
            if line := tidy(line):
                _play_line(workspace, whole, line)
                played += 1
        except Refusal as refusal:
            faults.append(f"line {number}: {refusal}")
            if len(faults) == _MOST_FAULTS:
                faults.append("(Any later lines were not checked.)")
                break
    if faults:
        raise Refusal(f"Nothing of {name} was loaded. " + " ".join(fault[0].upper() + fault[1:] for fault in faults))
    if not played:
        raise Refusal(f"{name} holds nothing to load: put a line such as add pidgey in it.")
    return played


def _fingerprints(path: Path, lines: Iterable[tuple[int, str | Refusal]]) -> tuple[str, ...]:
    """One for where the file is and one for what it says. No path is saved, since a session may be shared."""
    content = "\n".join(str(line).strip() for _, line in lines if str(line).strip())
    return tuple(f"{crc32(text.encode(errors='replace')):08x}" for text in (str(path.resolve()), content))


def _everyone(table: Table) -> set[int]:
    return {*table.combatants, *table.pc, *(key for one in table.parked.values() for key in one.combatants)}


def _need_new(play: Play, encounter: Encounter, marks: tuple[str, ...], name: str) -> None:
    if set(marks) & set(encounter.loaded):
        play.forbid(f"{name} has already been loaded into {encounter.name}")


def _mark_loaded(play: Play, whole: Play, marks: tuple[str, ...], name: str) -> None:
    """Note the file in the encounter that it left open and in any that it added to, unless it is there already."""

    def marked(encounter: Encounter) -> Encounter:
        _need_new(play, encounter, marks, name)
        return replace(encounter, loaded=tuple(dict.fromkeys((*encounter.loaded, *marks))))

    old = _everyone(play.table)
    parked = {
        key: replace(one, encounter=marked(one.encounter)) if one.combatants.keys() - old else one
        for key, one in whole.table.parked.items()
    }
    whole.edit_table(encounter=marked(whole.encounter), parked=parked)


@command(
    "load",
    "Play a file of lines, or a CSV roster, as one step",
    "load forest.txt",
    required("file", FILE),
    reach="file",
    slow=True,
)
def load(workspace: Workspace, play: Play, file: Path) -> None:
    from tracker.files.prep import prep_lines, read_text

    prep = prep_lines(play.game, file, read_text(file))
    marks = _fingerprints(file, prep.lines)
    _need_new(play, play.encounter, marks, file.name)
    # With dice of its own, so that a preview checks every line and does not stop at the first roll.
    whole = Play(play.game, play.table, play.data, Random())
    played = _play_lines(workspace, whole, prep.lines, file.name)

    _mark_loaded(play, whole, marks, file.name)
    added = len(_everyone(whole.table) - _everyone(play.table))
    summary = f"{file.name}: {counted(played, 'line')}, {counted(added, 'new row')}"
    if prep.left_out:
        summary += f", without the {'columns' if prep.left_out[1:] else 'column'} {listed(prep.left_out)}"
    play.forecast, play.result["lines"] = f"No faults in {summary}", played
    play.chance()
    play.say(f"Loaded {summary}.")
    play.table = whole.table
    play.entries += whole.entries
    play.overruled |= whole.overruled


@command("fetch", f"Download the {DATA.title} from {DATA.url}, once", "fetch", keyed("url", TEXT), reach="session")
def fetch(workspace: Workspace, url: str | None = None) -> Reply:
    return Reply(
        f"Fetching the {DATA.title}.",
        later=partial(fetch_data, workspace.home, workspace.game.edition or DATA.editions[0], url),
    )
