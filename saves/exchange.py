"""A session as one file, history included. Whatever is exported imports."""

import re
from pathlib import Path
from urllib.parse import unquote

import msgspec
from msgspec import Raw, Struct

from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import clean, quoted
from saves.disk.files import disk_faults, read_at_most, write_ahead
from saves.disk.folder import BEFORE_UPGRADE, CURRENT, SEALED, saved_names, sealed_names
from saves.format.reading import harmless, read_whole
from saves.format.records import FAULTS, FORMAT, Damaged
from saves.format.upgrade import refuse_newer
from saves.home import Home
from saves.library import building
from saves.progress import Progress, unreported, with_progress

_TRASH_TIME = re.compile(r" \d{4}-\d\d-\d\d \d{6}( \d+)?$")


class _Stamp(Struct):
    tallgrass: int


class Export(Struct, forbid_unknown_fields=True):
    tallgrass: int  # The save format. Each file within names its own, which may be older.
    name: str
    files: dict[str, Raw]


def _vetted(content: bytes, what: str) -> bytes:
    read_whole(content, what)
    return harmless(content)


def _refuse_too_big(size: int, folder: Path) -> None:
    if size > limits.EXPORT_FILE_MB * 2**20:
        limit = f"the limit of {limits.EXPORT_FILE_MB} MB for one file"
        raise Refusal(f"That session is past {limit}: copy the folder {folder}, which sessions import takes too.")


def export(home: Home, name: str, progress: Progress = unreported) -> bytes:
    session = home.open(name)
    folder, files = session.folder, {}
    with disk_faults("The session cannot be read", "fix that and try again"):
        # The current file first: history only grows, so what is listed after it covers every step that it names.
        current = (folder / CURRENT).read_bytes()
        names = [CURRENT, *sealed_names(folder)]
        _refuse_too_big(sum((folder / file).stat().st_size for file in names), folder)
        for file in with_progress(names, "Checking", progress):
            try:
                files[file] = Raw(_vetted(current if file == CURRENT else (folder / file).read_bytes(), file))
            except Damaged as fault:
                recover = f"tallgrass sessions recover {quoted(session.name)}"
                raise Refusal(f"{file} of {session.name} is damaged: run {recover} first.") from fault
    content = msgspec.json.encode(Export(FORMAT, session.name[: limits.NAME], files))
    _refuse_too_big(len(content), folder)
    return content


def _read_folder(path: Path) -> Export:
    """A folder in the trash has the session's name and a time; the copy from before an upgrade is within its own."""
    named = path.absolute().parent if BEFORE_UPGRADE.fullmatch(path.name) else path.absolute()
    with disk_faults(f"{clean(str(path))} cannot be read", "fix that and try again"):
        files = {file: Raw((path / file).read_bytes()) for file in saved_names(path)}
    return Export(FORMAT, unquote(_TRASH_TIME.sub("", named.name)), files)


def _read_file(path: Path) -> Export:
    content = read_at_most(path, limits.EXPORT_FILE_MB)
    refuse_newer(msgspec.json.decode(content, type=_Stamp).tallgrass, clean(path.name))
    return msgspec.json.decode(content, type=Export)


def _whole_files(whole: Export, path: Path, progress: Progress) -> dict[str, bytes]:
    """Release 1.0.0 also exported strays, such as a sync tool's conflicted copy. They are left out."""
    files = {}
    names = [file for file in whole.files if file == CURRENT or SEALED.fullmatch(file)]
    for file in with_progress(names, "Checking", progress):
        try:
            files[file] = _vetted(bytes(whole.files[file]), clean(path.name))
        except Damaged as fault:
            if file == CURRENT or not path.is_dir():  # A deleted session comes back as playable as it was.
                raise Damaged(f"{file}: {fault}") from fault
    return files


def import_(home: Home, path: Path, name: str | None, progress: Progress = unreported) -> str:
    """Make a session from an exported file, or from a session's folder, and return its name."""
    try:
        whole = _read_folder(path) if path.is_dir() else _read_file(path)
        if CURRENT not in whole.files:
            raise Damaged(f"it has no {CURRENT}")
        name = name or clean(whole.name).strip()
        home.free_folder(name)
        files = _whole_files(whole, path, progress)
    except (Damaged, *FAULTS) as fault:
        what = f"{clean(path.name)} is not a whole Tallgrass session ({clean(str(fault))})"
        raise Refusal(f"{what}: name a file made by tallgrass sessions export.") from fault
    with home.locked(), building(home, home.free_folder(name)) as draft:
        home.keep_last()
        for file in with_progress(list(files), "Writing", progress):
            write_ahead(draft / file, files[file])
    return name
