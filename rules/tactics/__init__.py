"""Choosing what a row does, playing turns with those choices, and rehearsing whole fights. It knows no game."""
