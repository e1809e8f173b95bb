"""Installing game data, from files or from the web. The old data stays whole until the new is known to be good."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from rules.catalog import DATA
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import clean, listed
from saves import installed_data
from saves.disk.files import disk_faults, read_at_most
from saves.home import Home
from saves.installed_data import ANY_EDITION, DataFile, Installation
from saves.progress import Progress
from tracker.files.data.status import what_fetch_adds

MOST_FILES = 20_000  # In a folder, so that naming a whole disk by mistake is refused at once.


def _report(home: Home, installation: Installation) -> str:
    edition, reading = installation.edition, installation.reading
    summary = DATA.summary(installed_data.open_data(home, edition))
    serves = "any edition without its own" if edition == ANY_EDITION else f"the {edition} edition"
    sentences = [f"Installed {summary} for {serves}."]
    if reading.skipped:
        sentences.append(f"Left out, as unreadable: {', '.join(reading.skipped)}.")
    if reading.marked:
        sentences.append(f"Kept, with dice that are left to you: {', '.join(reading.marked)}.")
    return " ".join(sentences)


def _install(home: Home, by_edition: Mapping[str, Sequence[DataFile]]) -> list[str]:
    installations = [installed_data.prepare(home, edition, files) for edition, files in by_edition.items()]
    if not all(installation.reading.sections for installation in installations):
        raise Refusal("Evolutions cannot be read without their species: name pokemon.json too.")
    for installation in installations:
        installed_data.install(home, installation)
    return [_report(home, installation) for installation in installations]


def _inside(folder: Path) -> list[Path]:
    """Hidden files are an editor's or a sync tool's, and go unmentioned."""
    with disk_faults(f"{clean(str(folder))} cannot be read", "check the path"):
        paths = list(islice(folder.rglob("[!.]*"), MOST_FILES + 1))
        if len(paths) > MOST_FILES:
            raise Refusal(
                f"{clean(str(folder))} is past the limit of {MOST_FILES:,} files: name the data's own folder."
            )
        shown = (path for path in paths if not any(part[0] == "." for part in path.relative_to(folder).parts))
        return sorted(path for path in shown if not path.is_dir())


def _data_file(path: Path) -> DataFile | None:
    name, content = clean(str(path)), read_at_most(path, limits.DATA_FILE_MB)
    kind = DATA.kind_of(name, content)
    return DataFile(name, kind, content) if kind else None


def _candidates(paths: Sequence[Path]) -> Iterator[tuple[Path, DataFile | None]]:
    for path in paths:
        if path.suffix.lower() == ".poke5e":
            raise Refusal(
                "A .poke5e backup holds only secret access keys, so it was not read: type tallgrass data fetch."
            )
        if path.is_dir():
            yield from ((one, _data_file(one) if one.suffix.lower() == ".json" else None) for one in _inside(path))
        else:
            yield path, _data_file(path)


def _by_edition(files: Mapping[Path, DataFile], edition: str | None) -> dict[str, list[DataFile]]:
    """A file in a folder named for an edition is that edition's, unless the GM says otherwise."""
    found: dict[str, list[DataFile]] = defaultdict(list)
    for path, file in files.items():
        folder = path.absolute().parent.name
        found[folder if folder in DATA.editions else ANY_EDITION].append(file)
    if edition is None:
        return found
    if found.keys() >= set(DATA.editions):
        return {edition: found[edition]}
    return {edition: list(files.values())}


def _lend(home: Home, by_edition: Mapping[str, Sequence[DataFile]]) -> list[str]:
    """One edition's files, imported with no edition named, also serve another that has no data at all."""
    lacking = [year for year in DATA.editions if not installed_data.data_serving(home, year)]
    if len(by_edition) > 1 or ANY_EDITION in by_edition or not lacking:
        return []
    _install(home, {ANY_EDITION: installed_data.prepare(home, next(iter(by_edition)), ()).files})
    return [f"It serves {listed(lacking)} too, until that edition's own is installed."]


def import_data(home: Home, paths: Sequence[Path], edition: str | None) -> str:
    candidates = dict(_candidates(paths))
    by_edition = _by_edition({path: file for path, file in candidates.items() if file}, edition)
    taken = [file for files in by_edition.values() for file in files]
    if not taken:
        named = listed(clean(str(path)) for path in paths)
        raise Refusal(f"There is no {DATA.title} in {named}: name pokemon.json and moves.json, or their folder.")
    lines = _install(home, by_edition)
    if edition is None:
        lines += _lend(home, by_edition)
    if skipped := [path for path, file in candidates.items() if file not in taken]:
        names = dict.fromkeys(clean(f"{path.parent.name}/{path.name}").lstrip("/") for path in skipped)
        lines.append(f"Skipped {listed(names)}.")
    lines += filter(None, (what_fetch_adds(home, one) for one in by_edition))
    return "\n".join(lines)


def fetch_data(home: Home, edition: str, base: str | None, progress: Progress) -> str:
    from tracker.files.data.download import download

    base = clean(base or DATA.url).rstrip("/")
    if not base.startswith(("https://", "http://")):
        raise Refusal(f"{base} is not a web address: type one that starts with https://.")
    files, absent = [], []
    for kind, path in DATA.paths.items():
        url = f"{base}/{path.format(edition=edition)}"
        content = download(url, progress, essential=kind in DATA.essential)
        if content is not None and DATA.kind_of(url, content) == kind:
            files.append(DataFile(url, kind, content))
        elif kind in DATA.essential:
            raise Refusal(f"{url} holds no {kind}: check the address.")
        else:
            absent.append(kind)
    progress(f"Reading the {DATA.title}")
    sentences = _install(home, {edition: files})
    if absent:
        sentences.append(f"The site had no {listed(absent, 'or')}.")
    return " ".join(sentences)
