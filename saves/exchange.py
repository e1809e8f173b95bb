"""A session as one file, history included."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import msgspec
from msgspec import Raw, Struct

from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import clean
from saves.files import disk_faults, read_at_most, write_atomically
from saves.formats import FAULTS, FORMAT, Damaged, check_combatant, read_save, refuse_newer
from saves.history import SEALED
from saves.home import Home
from saves.library import building
from saves.patches import Patch
from saves.storage import CURRENT

# Any JSON escape but a quote's or a backslash's, and the UTF-8 of the blocks that hold controls and direction marks.
_SUSPECT = re.compile(rb'\\[^"\\]|\x7f|\xc2[\x80-\xad]|\xd8\x9c|\xe2[\x80\x81]|\xef[\xb8\xbb\xbf]|\xf3\xa0')


class _Stamp(Struct):
    tallgrass: int


class Export(Struct, forbid_unknown_fields=True):
    tallgrass: int  # The save format.
    name: str
    files: dict[str, Raw]


def _gather(name: str, folder: Path) -> Export:
    return Export(FORMAT, name, {path.name: Raw(path.read_bytes()) for path in sorted(folder.glob("*.json"))})


def export(home: Home, name: str) -> bytes:
    with disk_faults("The session cannot be read", "fix that and try again"):
        session = home.open(name)
        # The current file first: history only grows, so what is read after it covers every step that it names.
        current = Raw((session.folder / CURRENT).read_bytes())
        whole = _gather(session.name, session.folder)
    whole.files[CURRENT] = current
    for file, content in whole.files.items():
        try:
            msgspec.json.decode(content, type=Raw)
        except FAULTS:
            raise Refusal(f"{file} of {session.name} is damaged: run tallgrass sessions recover first.") from None
    return msgspec.json.encode(whole)


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return {clean(key): _cleaned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return clean(value) if isinstance(value, str) else value


def _vetted(file: str, content: bytes, what: str) -> bytes:
    if file != CURRENT and not SEALED.fullmatch(file):
        raise Damaged("it holds a file that no session has")
    if _SUSPECT.search(content):
        content = msgspec.json.encode(_cleaned(msgspec.json.decode(content)))
    save = read_save(content, what)
    for step in save.steps.values():
        for patch in (msgspec.json.decode(raw, type=Patch) for raw in (step.before, step.after)):
            for key, who in (*patch.combatants.items(), *patch.pc.items()):
                if who:
                    check_combatant(save.head.table.rules, key, who)
    return content


def _read(path: Path) -> Export:
    if path.is_dir():  # From the trash, whose folders are the session's name and a time.
        with disk_faults(f"{path} cannot be read", "fix that and try again"):
            return _gather(unquote(re.sub(r" \d{4}-\d\d-\d\d \d{6}( \d+)?$", "", path.name)), path)
    content = read_at_most(path, limits.EXPORT_FILE_MB)
    refuse_newer(msgspec.json.decode(content, type=_Stamp).tallgrass, path.name)
    return msgspec.json.decode(content, type=Export)


def import_(home: Home, path: Path, name: str | None, progress: Callable[[str], object]) -> str:
    """Make a session from an exported file, or from a folder in the trash, and return its name."""
    try:
        whole = _read(path)
        if CURRENT not in whole.files:
            raise Damaged(f"it has no {CURRENT}")
        name = name or clean(whole.name).strip()
        home.free_folder(name)
        files: dict[str, bytes] = {}
        for file, raw in whole.files.items():
            progress(f"Checking {100 * len(files) // len(whole.files)}%")
            try:
                files[file] = _vetted(file, bytes(raw), path.name)
            except (Damaged, *FAULTS) as fault:
                if file == CURRENT or not path.is_dir():  # A deleted session comes back as playable as it was.
                    raise Damaged(f"{file}: {fault}") from fault
    except (Damaged, *FAULTS) as fault:
        what = f"{clean(path.name)} is not a whole Tallgrass session ({clean(str(fault))})"
        raise Refusal(f"{what}: name a file made by tallgrass sessions export.") from fault
    with home.locked(), building(home, home.free_folder(name)) as draft:
        home.keep_last()
        for file, content in files.items():
            write_atomically(draft / file, content)
    return name
