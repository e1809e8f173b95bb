"""Adding a row to a zone with `pick=enters`. The zone's maker bears a marker, which keeps its time and figures."""

from msgspec.structs import replace

from rules.poke5e.engine.changes.ending import bearing, copies_on
from rules.poke5e.engine.changes.giving import place
from rules.poke5e.engine.effects.effect import Effect, Handler
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.strike import Outcome, Use

ENTERS = "enters"
_PICKS = ("begins", ENTERS)
_ENTERING = Rule(
    lands="auto",
    does="",
    pp=0,
    time="free",
    concentration=False,
    picks=_PICKS,
    default_pick="begins",
    traits=("follows-up",),
)


def marker_of(zone: str, effect: Effect | None = None) -> Effect:
    return lasting(f"{zone}.source", replace(effect or Effect(about=f"add to it with pick={ENTERS}"), tags=("zone",)))


def enterable(rule: Rule, zone: str, marker: Effect, on_entering: Handler | None = None) -> Rule:
    """`zone` is the id of the effect that those in it bear. The rule must give its user the marker."""

    def enter(outcome: Outcome) -> None:
        kept = bearing(outcome.battle, outcome.user, marker.id)
        if kept and place(outcome.battle, outcome.target, zone, replace(kept.state, memo={})) and on_entering:
            held = copies_on(outcome.battle, outcome.target, zone)
            on_entering(next((me for me in held if me.state.by == outcome.user.key), kept))

    def each_enters(outcome: Outcome) -> None:
        for one in outcome.use.outcomes if outcome.use.targets else ():
            enter(one)

    def has_one(use: Use) -> str | None:
        return None if bearing(use.battle, use.user, marker.id) else f"{use.user.name} has no {use.move.name} to enter"

    entering = replace(_ENTERING, needs=has_one, then=each_enters, traits=("follows-up", "hurts-again"))
    return replace(
        rule,
        picks=_PICKS,
        default_pick=_ENTERING.default_pick,
        instead=lambda use: entering if use.asked.pick == ENTERS else None,
    )
