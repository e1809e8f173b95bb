"""The verbs for the order."""

from rules.common.turns import durations, owed, passing
from rules.game.ruleset import Ruleset

TURNS = Ruleset(sheets=(owed.RoundSoFar,), commands=(passing.init, passing.next_), react=durations.remember_positions)
