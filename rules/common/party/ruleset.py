"""The verbs for a trainer's team and bag."""

from rules.common.party import bag, team
from rules.common.roster.typed import Typed
from rules.game.ruleset import Ruleset

PARTY = Ruleset(
    sheets=(Typed, bag.HalfUsed),
    commands=(bag.bag, bag.buy, bag.sell, team.send, team.recall, team.pc, team.withdraw, team.rest),
    fields=(bag.BAG_FIELD,),
    dues=team.over_slots,
)
