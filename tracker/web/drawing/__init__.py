"""A player's view as HTML. The templates, in page/, escape every name."""
