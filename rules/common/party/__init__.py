"""A trainer's team and belongings."""
