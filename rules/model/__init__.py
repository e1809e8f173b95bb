"""What is saved: the state, log entries, measures and installed data."""
