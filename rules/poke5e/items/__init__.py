"""What each medicine, berry and held item does. Every module here is found by itself."""
