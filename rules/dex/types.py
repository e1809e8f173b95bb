"""The type chart of the video games."""

from collections.abc import Iterable
from pathlib import Path

_ROWS = [line.split("\t") for line in Path(__file__).with_name("types.tsv").read_text(encoding="utf-8").splitlines()]
TYPES = tuple(row[0] for row in _ROWS)
_CHART = {row[0]: dict(zip(TYPES, row[1:], strict=True)) for row in _ROWS}


def effectiveness(attack: str, defenders: Iterable[str]) -> int | None:
    """Return weaknesses less resistances, or None for an immunity. Each game turns that into its own multiplier."""
    multipliers = [_CHART[attack][defender] for defender in defenders]
    return None if "0" in multipliers else multipliers.count("2") - multipliers.count("0.5")
