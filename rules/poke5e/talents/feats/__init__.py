"""Feats: the Pokémon's own, and D&D's."""
