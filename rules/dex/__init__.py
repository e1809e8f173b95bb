"""Facts about species and types that hold in every game."""

from rules.dex.species import Species

__all__ = ["Species"]
