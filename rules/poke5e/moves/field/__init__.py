"""Moves that change the weather, an area, the order or the rules for everyone."""
