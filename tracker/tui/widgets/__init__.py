"""A widget for each pane."""
