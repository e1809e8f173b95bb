"""The words in which moves, abilities and items are declared."""
