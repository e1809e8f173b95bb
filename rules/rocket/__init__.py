"""Rocket: affection, the rolls, Harm and Debt."""
