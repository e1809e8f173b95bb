"""Game data: downloading it, installing it, and saying what is installed."""
