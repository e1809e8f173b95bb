"""The save format: its records, a step's changes, and reading, checking and upgrading a file."""
