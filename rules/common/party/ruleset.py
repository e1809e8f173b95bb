"""The verbs for a trainer's team and bag."""

from rules.common.party import bag, bag_verbs, team, trust
from rules.common.roster.typed import Typed
from rules.game.ruleset import Ruleset

PARTY = Ruleset(
    sheets=(Typed, bag.HalfUsed, trust.Trust),
    commands=(
        bag_verbs.bag,
        bag_verbs.buy,
        bag_verbs.sell,
        team.send,
        team.recall,
        team.pc,
        team.withdraw,
        team.rest,
        trust.trust,
    ),
    fields=(bag_verbs.BAG_FIELD,),
    dues=team.over_slots,
    for_players="rules.common.forms.party",
)
