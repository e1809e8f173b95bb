"""Effects that their bearer can spend an action to be rid of, with `use WHO break-free`."""

from msgspec import Struct

from rules.dice.checks import percent
from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import end, end_effects_of
from rules.poke5e.engine.changes.saves import ask_save, roll_save
from rules.poke5e.engine.changes.statuses import relieve
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.census import own_effects
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import modifier, saving_throw
from rules.poke5e.engine.effects.registry import lent
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.levels import BASE_DC, proficiency

WRIGGLING = ("athletics", "acrobatics")
_GRAPPLE = "grapple"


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


def grapple_dc(battle: Battle, need: Needs, who: Combatant) -> int:
    return BASE_DC + modifier(battle, need, who, "str") + proficiency(need.level(who))


def _holds(use: Use) -> list[Active]:
    """The grapples on its user that have no action of their own to end them. The GM's own has only a status."""
    effects = own_effects(use.battle, use.user)
    holds = [me for me in effects if me.effect.holds_status == "grappled"]
    return (
        [me for me in holds if me.origin not in _ways_out(use)]
        if holds
        else [me for me in effects if me.id == "grappled"][:1]
    )


def _picks(use: Use) -> list[str]:
    return [*_ways_out(use), *([_GRAPPLE] if _holds(use) else [])]


def _dc_of_the_hold(use: Use) -> int:
    """0 for a grapple that the GM gave with neither a DC nor a grappler."""
    hold, status = _holds(use)[0], use.user.status("grappled")
    if dc := hold.state.dc or (status and status.dc):
        return dc
    return grapple_dc(use.battle, use.need, hold.source) if hold.source else 0


def _lacks_a_dc(use: Use) -> str | None:
    line = f"status {use.user.number} grappled dc=N"
    return None if _dc_of_the_hold(use) else f"The grapple on {use.user.name} has no DC until {line} gives it one"


def _slips_free(outcome: Outcome) -> None:
    hold = _holds(outcome.use)[0]
    if hold.kind == "status":
        relieve(outcome.battle, hold.who, [hold.id])
    else:
        end(hold)


_BY_A_CHECK = Rule(
    aims="self",
    time="action",
    needs=_lacks_a_dc,
    check=WRIGGLING,
    dc=_dc_of_the_hold,
    on_hit=_slips_free,
    gist="ends the grapple",
)
_BY_A_CONTEST = Rule(
    time="action",
    lands="save",
    check=WRIGGLING,
    save=("athletics",),
    on_failed_save=_slips_free,
    gist="ends the grapple",
)


def _against_a_grapple(use: Use) -> Rule | None:
    """Of several, it is for the oldest."""
    holds = _holds(use)
    if not holds or use.asked.pick not in ("", _GRAPPLE) or (not use.asked.pick and _ways_out(use)):
        return None
    if use.battle.edition.year == "2018" and (grappler := holds[0].source):
        use.targets = [grappler]
        return _BY_A_CONTEST
    return _BY_A_CHECK


_BREAKS_FREE = lent(
    "break-free",
    "The action that ends a grapple, on the better of Athletics and Acrobatics; or String Shot, Mud-Slap, a web "
    "or their kin, with its save if it has one. roll= gives the d20, and pick= which to end.",
    Rule(
        aims="self",
        time="action",
        picks=_picks,
        instead=_against_a_grapple,
        on_hit=_break_free,
        gist=_what_it_ends,
        recalls="effects",
    ),
)


def escapable(effect: Effect, ability: str = "") -> Effect:
    """With `ability`, the action is a save against the move's DC."""
    how = f"and a {ability.upper()} save, DC {{dc}}, end it" if ability else "ends it"
    about = ", ".join(filter(None, (effect.about, f"an action {how}: use {{row}} break-free")))
    return effect.plus(on.save(_WayOut(ability)), lends=_BREAKS_FREE, about=about)
