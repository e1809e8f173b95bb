"""The verbs for HP, statuses and stages."""

from rules.common.health import hit_points, stages, statuses
from rules.game.ruleset import Ruleset

HEALTH = Ruleset(
    commands=(
        hit_points.hit,
        hit_points.heal,
        hit_points.temp,
        hit_points.faint,
        hit_points.revive,
        statuses.status_,
        statuses.cure,
        stages.stage,
    )
)
