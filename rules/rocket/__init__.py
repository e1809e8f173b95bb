"""Rocket: affection, the Battle and Action Rolls, Harm, Debt and scores."""
