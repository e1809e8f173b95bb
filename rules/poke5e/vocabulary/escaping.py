"""Effects that their bearer can spend an action to be rid of, with `use WHO break-free`."""

from msgspec import Struct

from rules.dice.checks import percent
from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import end_effects_of
from rules.poke5e.engine.changes.saves import ask_save, roll_save
from rules.poke5e.engine.effects.active import lasting_on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import saving_throw
from rules.poke5e.engine.effects.registry import lent
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Strike, Use


class _WayOut(Struct, frozen=True):
    """An effect's `on.save`, which also knows the save that it takes."""

    ability: str

    def __call__(self, me: Active, who: Combatant, margin: int) -> None:
        if margin >= 0:
            end_effects_of(me.battle, who, me.origin)


def _ways_out(use: Use) -> dict[str, tuple[Active, _WayOut]]:
    effects = lasting_on(use.battle, use.user)
    return {me.origin: (me, way) for me in effects if isinstance(way := me.effect.hooks.get(on.save), _WayOut)}


def _save_against(me: Active, way: _WayOut) -> Test:
    against = tuple(filter(None, [me.effect.holds_status]))
    return saving_throw(me.battle, Needs(me.play), me.who, way.ability, against, "break free")


def _break_free(outcome: Outcome) -> None:
    """The save is its user's own roll, so `roll=` gives a player's too."""
    battle, chosen = outcome.battle, _ways_out(outcome.use).get(outcome.use.asked.pick)
    if chosen is None:
        return
    me, way = chosen
    if not way.ability:
        way(me, me.who, 0)
        return
    test = _save_against(me, way)
    if faces := battle.play.dice.take("roll", test.check.count):
        test.take_real(battle.play, faces)
    if battle.has_d20(test.name):
        way(me, me.who, roll_save(battle, test, me.state.dc, me.name, me.source))
    else:
        ask_save(me, me.who, way.ability, me.state.dc, test.against)


def _what_it_ends(strike: Strike) -> str:
    ways, pick = _ways_out(strike.use), strike.use.asked.pick
    return ", or ".join(_way_text(*chosen) for origin, chosen in ways.items() if pick in ("", origin))


def _way_text(me: Active, way: _WayOut) -> str:
    if not way.ability:
        return f"ends {me.name}"
    odds = percent(_save_against(me, way).odds(me.state.dc))
    return f"ends {me.name} on {way.ability.upper()} DC {me.state.dc} ({odds})"


_BREAKS_FREE = lent(
    "break-free",
    "The action that ends String Shot, Mud-Slap, a web or their kin, with its save if it has one. "
    "roll= gives that save's d20, and pick= the move to end.",
    Rule(aims="self", time="action", picks=lambda use: list(_ways_out(use)), on_hit=_break_free, gist=_what_it_ends),
)


def escapable(effect: Effect, ability: str = "") -> Effect:
    """With `ability`, the action is a save against the move's DC."""
    how = f"and a {ability.upper()} save, DC {{dc}}, end it" if ability else "ends it"
    about = ", ".join(filter(None, (effect.about, f"an action {how}: use {{row}} break-free")))
    return effect.plus(on.save(_WayOut(ability)), lends=_BREAKS_FREE, about=about)
