"""Rehearsing on every core. `rehearser.py` is what to use, and `pool.py` the process that it starts."""
