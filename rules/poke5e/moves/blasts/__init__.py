"""Moves that deal damage by a save, or with no roll."""
