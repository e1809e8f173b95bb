"""A line being played: its draft, the games' sheets, and the numbers that it lacks."""
