"""What each ability does, by class. Every module here is found by itself."""
