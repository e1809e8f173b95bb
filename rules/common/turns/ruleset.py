"""The verbs for the order."""

from rules.common.turns import durations, passing
from rules.game.ruleset import Ruleset

TURNS = Ruleset(commands=(passing.init, passing.next_), react=durations.remember_positions)
