"""What a row takes from its species, and evolving into another."""
