"""The moves that the phrase reader cannot take whole, by class. Every module here is found by itself."""
