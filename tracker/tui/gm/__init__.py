"""The GM's screen behind its widgets. `keys.py` drives `controller.py`, which runs lines through `runner.py`."""
