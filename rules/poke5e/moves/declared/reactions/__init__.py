"""Moves that answer another."""
