"""Offering reactions to the latest lines, and playing those again with one."""
