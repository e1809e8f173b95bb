"""Which module declares what, so that a fight imports only the few modules that it uses."""

from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

INDEX = Path(__file__).with_name("index.tsv")
"""A row for each kind of thing that a module declares: the kind, the module and the ids. scripts.index writes it."""


@cache
def _rows() -> list[tuple[str, str, set[str]]]:
    rows = (line.split("\t") for line in INDEX.read_text(encoding="utf-8").splitlines())
    return [(kind, module, set(ids.split())) for kind, module, ids in rows]


@lru_cache(maxsize=4096)
def load(kind: str, id: str) -> None:
    """Import the modules that declare something, if any do."""
    for its_kind, module, ids in _rows():
        if its_kind == kind and id in ids:
            import_module(module)


def ids_of(kind: str) -> list[str]:
    return sorted(id for its_kind, _, ids in _rows() if its_kind == kind for id in ids)


def load_every(kind: str) -> None:
    for its_kind, module, _ in _rows():
        if its_kind == kind:
            import_module(module)
