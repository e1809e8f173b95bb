"""What is saved: the state, log entries, what a line rested on, measures and installed data."""
