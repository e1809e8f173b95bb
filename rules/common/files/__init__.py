"""A file of lines, played as one step."""
