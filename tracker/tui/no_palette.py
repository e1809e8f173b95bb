"""Leave Textual's command palette out. Neither app has one, and its dozen widgets would be a fifteenth of the start."""

import sys
from types import ModuleType

_PALETTE = "textual.command"


class _NoPalette(ModuleType):
    """Textual imports the palette's classes whether or not an app enables it. Each is given an empty class."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return type(name, (), {})


def leave_out_the_palette() -> None:
    sys.modules.setdefault(_PALETTE, _NoPalette(_PALETTE))
