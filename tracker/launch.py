"""The `tallgrass` command."""

import gc
import os
import sys
from pathlib import Path


def _start() -> int:
    if len(sys.argv) > 1 or "_TALLGRASS_COMPLETE" in os.environ:
        from tracker.shell.cli import tallgrass

        return int(tallgrass.main(prog_name="tallgrass") or 0)
    # Resuming is the usual start, and has no options that would need click to be loaded.
    gc.disable()  # The app turns it on again.
    from saves.home import Home
    from tracker.shell.screens import gm_screen

    home = os.environ.get("TALLGRASS_HOME")
    return gm_screen(Home(Path(home) if home else None))


def main() -> int:
    gc.set_threshold(100_000)  # Start-up makes many objects and almost no garbage.
    from rules.text.refusal import Refusal
    from tracker.shell import streams

    streams.prepare()
    try:
        return _start()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        gc.freeze()  # Or else Python walks every object once more on the way out.
