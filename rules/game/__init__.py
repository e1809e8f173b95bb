"""What a game may bring: its ruleset, its capture rules and what it shows."""
