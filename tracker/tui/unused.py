"""Leaving out what the libraries import and neither app uses: a tenth of the start, and 4 MB."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_PALETTE = "textual.command"


class _NoPalette(ModuleType):
    """Textual imports the palette's classes whether or not an app enables it. Each is given an empty class."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return type(name, (), {})


def leave_out_the_palette() -> None:
    sys.modules.setdefault(_PALETTE, _NoPalette(_PALETTE))


def import_asyncio_without_tls() -> None:
    """asyncio does without ssl where it cannot import it. `fetch` uses urllib, which imports ssl for itself."""
    if "ssl" not in sys.modules:
        modules: dict[str, Any] = sys.modules
        modules["ssl"] = None
        import_module("asyncio")
        del modules["ssl"]
