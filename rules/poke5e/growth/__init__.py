"""Stat blocks, known moves, XP and levels."""
