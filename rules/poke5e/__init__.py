"""Pokémon 5e, in its 2024 and 2018 editions."""
