"""HP, statuses and stages."""
