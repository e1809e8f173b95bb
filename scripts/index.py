"""Print the index of declarations, engine/effects/index.tsv: python -m scripts.index [--backwards].

scripts.fingerprints rewrites the file. `--backwards` imports the modules last first, which must change no id.
"""

import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module

from rules.poke5e.engine.effects.registry import declared_so_far

_PACKAGES = [f"rules.poke5e.{folder}" for folder in ("moves", "abilities", "items", "actions", "talents")]


def _modules() -> Iterator[str]:
    for package in _PACKAGES:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            yield module.name


def import_everything(backwards: bool = False) -> str:
    """Import each module of declarations in turn, and return the index of what it added."""
    import_module("rules.poke5e.ruleset")  # The engine's own effects are always there.
    rows = []
    for module in sorted(_modules(), reverse=backwards):
        before = declared_so_far()
        import_module(module)
        for kind, declared in declared_so_far().items():
            if ids := {id for id, _ in declared - before[kind]}:
                rows.append(f"{kind}\t{module}\t{' '.join(sorted(ids))}\n")
    return "".join(sorted(rows))


if __name__ == "__main__":
    print(import_everything("--backwards" in sys.argv), end="")
