"""Moves that copy, swap or give away moves, figures, types, items or HP."""
