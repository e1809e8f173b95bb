"""The games, as pure functions: no files written, no clock, no global dice."""
