"""Moves that weaken, limit or fell a target without damage."""
