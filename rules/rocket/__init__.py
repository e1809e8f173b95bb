"""Rocket partners: affection, Battle Rolls and Action Rolls."""
