"""Balls, their odds and throwing them."""
