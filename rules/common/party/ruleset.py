"""The verbs for a trainer's team."""

from rules.common.party import team
from rules.game.ruleset import Ruleset

PARTY = Ruleset(commands=(team.send, team.recall, team.pc, team.withdraw, team.rest), dues=team.over_slots)
