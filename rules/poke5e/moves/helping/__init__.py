"""Moves that strengthen, protect or heal their user or its allies."""
