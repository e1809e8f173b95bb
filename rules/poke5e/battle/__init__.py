"""A move from its plan to its outcome, and the upkeep of a turn."""
