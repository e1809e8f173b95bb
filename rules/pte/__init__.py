"""Pokémon Tabletop Evolution: attacks, capture, Injuries, statuses and stats."""
