"""Encounters sized for the party."""
