"""Saying what game data is installed, how much of it the rules apply, and what a download would add."""

import time
from collections.abc import Iterator

from rules.catalog import DATA
from rules.model.game_data import Coverage
from rules.text.words import listed
from saves import installed_data
from saves.home import Home
from saves.installed_data import ANY_EDITION


def what_fetch_adds(home: Home, edition: str) -> str:
    """Return a sentence, or nothing if the data is complete."""
    lacks = DATA.lacks(installed_data.data_serving(home, edition))
    if not lacks:
        return ""
    option = "" if edition in (ANY_EDITION, DATA.editions[0]) else f" --edition {edition}"
    return f"tallgrass data fetch{option} would add {listed(lacks)}."


def coverage(home: Home) -> dict[str, Coverage]:
    """For each edition that has data, its own or not."""
    served = {edition: installed_data.data_serving(home, edition) for edition in DATA.editions}
    has_any = {edition: data for edition, data in served.items() if len(DATA.lacks(data)) < len(DATA.paths)}
    return {edition: DATA.coverage(edition, data) for edition, data in has_any.items()}


def _day(home: Home, edition: str) -> str:
    if origin := installed_data.origin(home, edition):
        return origin.day
    return time.strftime("%Y-%m-%d", time.localtime(installed_data.data_path(home, edition).stat().st_mtime))


def _applied(edition: str, coverage: Coverage) -> str:
    totals = {kind: sum(map(len, ids.values())) for kind, ids in coverage.items()}
    shares = [f"{len(coverage[kind]['whole']):,} of {total:,} {kind}" for kind, total in totals.items() if total]
    return f"Applied whole in {edition}: {listed(shares)}." if shares else ""


def status(home: Home) -> Iterator[str]:
    for edition in (*DATA.editions, ANY_EDITION):
        if installed_data.data_path(home, edition).exists():
            serves = "Any edition without its own" if edition == ANY_EDITION else edition
            yield f"{serves}: {DATA.summary(installed_data.open_data(home, edition))}, installed {_day(home, edition)}"
            if advice := what_fetch_adds(home, edition):
                yield f"  {advice}"
    yield from filter(None, (_applied(edition, one) for edition, one in coverage(home).items()))
