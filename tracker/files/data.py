"""Installing game data, from files or from the web. The old data stays whole until the new is known to be good."""

import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rules.catalog import DATA
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import clean, listed
from saves import installed_data
from saves.files import read_at_most
from saves.home import Home
from tracker.workspace import Progress

SILENCE = 15  # Seconds without a byte.
LONGEST = 300  # Seconds for one file.


def _install(home: Home, files: Mapping[str, bytes], edition: str | None) -> str:
    sections, skipped = DATA.read(files)
    installed_data.install(home, edition or installed_data.ANY_EDITION, sections)
    summary = DATA.summary(installed_data.open_data(home, edition or installed_data.ANY_EDITION))
    left_out = f" Left out, as unreadable: {clean(listed(skipped))}." if skipped else ""
    return f"Installed {summary} for {f'the {edition} edition' if edition else 'both editions'}.{left_out}"


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.suffix.lower() == ".poke5e":
            raise Refusal("A .poke5e backup holds only secret access keys, so it was not read: use data fetch instead.")
        inside = sorted(path.rglob("*.json")) if path.is_dir() else [path]
        if not inside:
            raise Refusal(f"There is no .json file in {clean(str(path))}: name pokemon.json and moves.json.")
        yield from inside


def import_data(home: Home, paths: Sequence[Path], edition: str | None) -> str:
    files = list(_files(paths))
    years = {year for year in DATA.editions for path in files if path.parent.name == year}
    if len(years) > 1 and not edition:
        raise Refusal(f"That holds the {listed(sorted(years))} editions: import each by itself, with --edition.")
    files = [path for path in files if len(years) < 2 or path.parent.name == edition]
    return _install(home, {clean(str(path)): read_at_most(path, limits.DATA_FILE_MB) for path in files}, edition)


def _download(url: str, progress: Progress) -> bytes:
    from http.client import HTTPException
    from urllib.request import Request, urlopen

    name, most, deadline = url.rpartition("/")[2], limits.DATA_FILE_MB * 2**20, time.monotonic() + LONGEST
    content = bytearray()
    progress(f"Fetching {name}")
    try:
        with urlopen(Request(url, headers={"User-Agent": "tallgrass"}), timeout=SILENCE) as reply:
            expected = reply.length or 0
            while expected <= most >= len(content) and (chunk := reply.read1(1 << 16)):
                content += chunk
                progress(f"Fetching {name}: {len(content) // 1000:,}{f' of {expected // 1000:,}' * bool(expected)} kB")
                if time.monotonic() > deadline:
                    raise TimeoutError("it is too slow")
    except (OSError, HTTPException, ValueError) as error:
        why = clean(str(error if hasattr(error, "code") else getattr(error, "reason", error)))
        raise Refusal(f"{url} could not be fetched ({why}): try again later, or use data import.") from error
    if max(expected, len(content)) > most:
        raise Refusal(f"{url} is past the limit of {limits.DATA_FILE_MB} MB: check the address.")
    if len(content) < expected:
        raise Refusal(f"{url} was cut off: try again.")
    return bytes(content)


def fetch_data(home: Home, edition: str, base: str | None, progress: Progress) -> str:
    base = clean(base or DATA.url).rstrip("/")
    if not base.startswith(("https://", "http://")):
        raise Refusal(f"{base} is not a web address: type one that starts with https://.")
    urls = [f"{base}/{path.format(edition=edition)}" for path in DATA.paths]
    files = {}
    for url in urls:
        try:
            files[url] = _download(url, progress)
        except Refusal as refusal:
            if getattr(refusal.__cause__, "code", None) != 404 or url in urls[:2]:
                raise
    return _install(home, files, edition)


def installed(home: Home) -> Iterator[str]:
    for edition in (*DATA.editions, installed_data.ANY_EDITION):
        path = installed_data.data_path(home, edition)
        if path.exists():
            serves = "Any edition without its own" if edition == installed_data.ANY_EDITION else edition
            day = time.strftime("%Y-%m-%d", time.localtime(path.stat().st_mtime))
            yield f"{serves}: {DATA.summary(installed_data.open_data(home, edition))}, installed {day}"
