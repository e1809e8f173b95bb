"""A line being played: its draft, its real dice, the games' sheets, and the numbers that it lacks."""
