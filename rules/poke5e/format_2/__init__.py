"""A fight that was saved in format 2, and how it goes on."""
