"""The two live screens, as Textual apps: `gm_app.py` and `players_app.py`.

`gm/` is what the GM's screen does, `widgets/` has a widget for each pane, tallgrass.tcss lays them out, and
`terminal/` reads keys and paints cells.
"""

import os

from tracker.tui.unused import import_asyncio_without_tls, leave_out_the_palette

# Textual reads these once, as it is imported.
os.environ["TEXTUAL_FPS"] = "1000"  # At the stock 60, a key that comes just after a frame waits for the next.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"  # A dropped link would leave the GM's own shell in that mode.

leave_out_the_palette()
import_asyncio_without_tls()
