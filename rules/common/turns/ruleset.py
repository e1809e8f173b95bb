"""The verbs for the order."""

from rules.common.turns import durations, owed, passing, watching
from rules.game.ruleset import Ruleset

TURNS = Ruleset(
    sheets=(owed.RoundSoFar,),
    commands=(passing.init, passing.next_),
    statuses=(watching.KIND,),
    on_status=watching.on_status,
    on_shift=durations.remember_positions,
)
