"""Offering reactions to the last move, and settling it again after one."""
