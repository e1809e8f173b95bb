"""The game's own statuses, transformations and kinds of weather."""
