"""Moves that make an attack roll."""
