"""Dice notation, checks, breakdowns and exact distributions."""
