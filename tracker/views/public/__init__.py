"""What the players may know, and their screen. `view.py` is its shape; `table.py`, `hand.py` and `log.py` fill it."""
