"""Buying, selling and TMs."""
