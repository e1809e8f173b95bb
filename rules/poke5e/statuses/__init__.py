"""The statuses. Each is declared whole, in one place, as an effect."""
