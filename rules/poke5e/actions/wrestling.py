"""Grapple and Shove."""

from rules.poke5e.engine.changes.consequences import target_is
from rules.poke5e.engine.effects.registry import ordinary
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.levels import BASE_DC
from rules.poke5e.vocabulary.place import pushes
from rules.poke5e.vocabulary.wrestling import HOLDS, wrestles

PUSH_FEET = 5


_HOW = (
    "The target is within reach, and at most one size larger. In 2024 it makes the better of its STR and DEX saves, "
    f"against {BASE_DC} + STR + PB. In 2018 the user's Athletics must beat the better of its Athletics and Acrobatics."
)
ordinary("grapple", f"The target is grappled, until use WHO break-free works. {_HOW}", wrestles(HOLDS))


_TRIPS = wrestles(target_is("prone"))
_PUSHES = wrestles(place=pushes(PUSH_FEET))
ordinary(
    "shove",
    f"The target falls prone, or with pick=push is pushed {PUSH_FEET} ft. {_HOW}",
    Rule(
        picks=("prone", "push"),
        default_pick="prone",
        instead=lambda use: _PUSHES if use.asked.pick == "push" else _TRIPS,
    ),
)
