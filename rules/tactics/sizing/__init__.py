"""Sizing a fight by rehearsing it. A game offers ladders of fights, and `search.py` climbs them."""
