"""The order, passing the turn, and what runs out as it passes."""
