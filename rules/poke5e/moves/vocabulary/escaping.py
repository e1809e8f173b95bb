"""Effects that their bearer can spend an action to be rid of, with `use WHO break-free`."""

from msgspec import Struct
from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.effects.changes.ending import all_borne, end_effects_of
from rules.poke5e.effects.changes.saves import ask_save
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.records.strike import Outcome, Use
from rules.poke5e.effects.registry import lent
from rules.poke5e.effects.rule import Rule


class _WayOut(Struct, frozen=True):
    """An effect's `on_save`, which also knows the save that it takes."""

    ability: str

    def __call__(self, me: Active, who: Combatant, margin: int) -> None:
        if margin >= 0:
            end_effects_of(me.battle, who, me.origin)


def _ways_out(use: Use) -> dict[str, tuple[Active, _WayOut]]:
    effects = all_borne(use.battle, use.user)
    return {me.origin: (me, way) for me in effects if isinstance(way := me.effect.on_save, _WayOut)}


def _break_free(outcome: Outcome) -> None:
    for origin, (me, way) in _ways_out(outcome.use).items():
        if origin != outcome.use.asked.pick:
            continue
        if way.ability:
            ask_save(me, me.who, way.ability, me.borne.dc, tuple(filter(None, [me.effect.holds_status])))
        else:
            way(me, me.who, 0)


_BREAKS_FREE = lent(
    "break-free", Rule(aims="self", time="action", picks=lambda use: list(_ways_out(use)), on_hit=_break_free)
)


def escapable(effect: Effect, ability: str = "") -> Effect:
    """With `ability`, the action is a save against the move's DC."""
    how = f"and a {ability.upper()} save, DC {{dc}}, end it" if ability else "ends it"
    about = ", ".join(filter(None, (effect.about, f"an action {how}: use {{row}} break-free")))
    return replace(effect, lends=_BREAKS_FREE, on_save=_WayOut(ability), about=about)
