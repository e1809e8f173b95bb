"""Keeping an open page current in few bytes.

A page is regions, each a list of elements. An update names each region that changed and lists its elements: as
HTML where one is new, and by its old position where the page has it already.
"""

from difflib import SequenceMatcher
from hashlib import blake2s

import msgspec

Regions = dict[str, list[str]]


def version(regions: Regions) -> str:
    """Return a name that depends on what is shown alone, and so counts no hidden step."""
    return blake2s(msgspec.json.encode(regions), digest_size=8).hexdigest()


def _reusing(old: list[str], new: list[str]) -> list[str | int]:
    elements: list[str | int] = list(new)
    for old_start, new_start, size in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks():
        elements[new_start : new_start + size] = range(old_start, old_start + size)
    return elements


def update(old: Regions, new: Regions) -> str:
    emptied: Regions = {name: [] for name in old}
    changed = {name: _reusing(old.get(name, []), now) for name, now in (emptied | new).items() if old.get(name) != now}
    return msgspec.json.encode(changed).decode()
