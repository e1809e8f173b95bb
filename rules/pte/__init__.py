"""Pokémon Tabletop Evolution: capture, Injuries, statuses and stats."""
