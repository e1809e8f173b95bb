"""Fitting a roster's columns to a terminal. What matters least gives way first."""

from collections.abc import Mapping

from msgspec import Struct

Widths = Mapping[str, int]
"""By column: "number", "init", "name", "owner", "type", "types", "lv", "hp", "status", or a game's role and index."""


class Fit(Struct, frozen=True, cache_hash=True):
    columns: tuple[tuple[str, int], ...]  # Each with its width, in order.
    bar: int
    gap: int
    merged: tuple[str, ...]  # The columns whose cells stand in the status column, that one included.
    owners: bool


class _Squeeze(Struct, frozen=True):
    bar: int
    name: int  # The least room for names and for statuses, unless they need less.
    status: int
    without: str = ""
    gap: int = 1


_SQUEEZES = (
    _Squeeze(20, 40, 60, "type", gap=2),
    _Squeeze(14, 40, 40, "type", gap=2),
    _Squeeze(10, 30, 30, "types", gap=2),
    _Squeeze(10, 24, 24, "types"),
    _Squeeze(10, 20, 24, "types extra"),
    _Squeeze(6, 14, 13, "types extra"),
    _Squeeze(6, 14, 13, "types extra lv"),
    _Squeeze(6, 13, 13, "types extra lv init"),
    _Squeeze(6, 12, 12, "types extra lv init figure owner"),
    _Squeeze(4, 11, 10, "types extra lv init figure owner type"),
    _Squeeze(4, 8, 6, "types extra lv init figure owner type odds"),
)
_ORDER = ("number", "init", "name", "type", "types", "lv", "figure", "hp", "status", "extra", "odds")


def role(column: str) -> str:
    return column.partition(":")[0]


def _squeezed(wanted: Widths, squeeze: _Squeeze, merged_width: int) -> dict[str, int]:
    """Return the columns that a squeeze keeps, each as wide as it would like to be."""
    without = squeeze.without.split()
    widths = {column: width for column, width in wanted.items() if width and role(column) not in without}
    if "extra" in without:
        widths["status"] = merged_width
    widths["name"] = max(widths["name"], widths.pop("owner", 0))
    if "hp" in widths:
        widths["hp"] += squeeze.bar
    return dict(sorted(widths.items(), key=lambda pair: _ORDER.index(role(pair[0]))))


def fit(wanted: Widths, merged_width: int, room: int) -> Fit:
    """`wanted` has the columns that some row uses. `merged_width` is that of the statuses with the extras."""
    for squeeze in _SQUEEZES:
        liked = _squeezed(wanted, squeeze, merged_width)
        least = {"name": squeeze.name, "status": squeeze.status}
        widths = {column: min(width, least.get(column, width)) for column, width in liked.items()}
        spare = room - sum(widths.values()) - squeeze.gap * (len(widths) - 1)
        if spare >= 0:
            break
    for column, share in (("name", 2), ("status", 1), ("name", 1)):
        more = max(0, min(liked[column] - widths[column], spare // share))
        widths[column] += more
        spare -= more
    widths["status"] += max(0, min(spare, 30 - widths["status"]))  # So that the odds stay put as effects come and go.
    in_status = ("status", "extra") if "extra" in squeeze.without else ("status",)
    merged = tuple(column for kind in in_status for column in wanted if column.startswith(f"{kind}:"))
    return Fit(tuple(widths.items()), squeeze.bar, squeeze.gap, merged, "owner" not in squeeze.without)
