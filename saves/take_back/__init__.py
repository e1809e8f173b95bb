"""`undo WORDS`: taking back an older line, and keeping all that came after it."""
