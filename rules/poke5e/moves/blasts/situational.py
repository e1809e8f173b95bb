"""Blasts that depend on the ground, the sky, the weather, the terrain or what their user holds."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from msgspec.structs import replace

from rules.game.rolls import a_further_die
from rules.model.measures import in_feet
from rules.poke5e.data.move_record import Area, Range
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, target_is
from rules.poke5e.engine.changes.ending import end_scene_tag
from rules.poke5e.engine.changes.items_and_uses import DRIVES, PLATES, item_of
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.clause import Clause
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import is_in_flight, is_raised
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.weather import TERRAIN, TERRAIN_TYPES, in_scene
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.vocabulary.effects import open_to_ground
from rules.poke5e.vocabulary.place import difficult_ground
from rules.poke5e.vocabulary.plans import hint, ignores_immunity


def _is_in(strike: Strike, where: str) -> bool:
    return any(me.effect.out_of_reach == where for me in active_on(strike.battle, strike.target))


def _spares_the_raised(strike: Strike) -> None:
    if is_raised(strike.battle, strike.target, strike.pierced) and not _is_in(strike, "underground"):
        strike.block("it is off the ground")


def _quakes(strike: Strike) -> None:
    play = strike.use.play
    if play.game.mechanics.underground(play, strike.target) or _is_in(strike, "underground"):
        strike.because("being underground")
        strike.multiply(2)
    else:
        _spares_the_raised(strike)


_QUAKE = Rule(reaches=("underground",), plan=_quakes)
_MAGNITUDES = {5: (1, 4), 15: (1, 8), 35: (1, 10), 65: (1, 12), 85: (2, 6), 95: (2, 8), 100: (2, 12)}
"""The dice up to each face of a d100."""


def _quake_of(count: int, sides: int) -> Rule:
    first, second, third, fourth = (f"{count * times}d{sides}" for times in (1, 2, 3, 4))
    return replace(_QUAKE, does="damage", dice=(first, second, third, fourth), adds_move=True)


def _roll_the_magnitude(use: Use) -> Rule:
    (face,) = use.play.faces("magnitude", 1, 100, use.user, "dice")
    use.play.say(f"Magnitude: {face} on a d100.", topic="working")
    return _quake_of(*next(dice for top, dice in _MAGNITUDES.items() if face <= top))


def _any_magnitude(strike: Strike) -> None:
    _quakes(strike)
    floors = (0, *_MAGNITUDES)
    strike.dice_table = tuple(
        (Fraction(top - floor, 100), *dice) for floor, (top, dice) in zip(floors, _MAGNITUDES.items(), strict=False)
    )
    if strike.use.play.is_preview:
        hint("A d100 chooses its dice: give a real one with dice=.")(strike)


declare("bulldoze", Rule(plan=_spares_the_raised))
declare("earthquake", replace(_QUAKE, on_failed_save=target_is("prone"), place=difficult_ground()))
_MAGNITUDE = replace(_quake_of(1, 12), plan=_any_magnitude, decides=_roll_the_magnitude)
declare("magnitude", replace(_MAGNITUDE, rolls=lambda use: [a_further_die("Magnitude", 100)]))


def _floats(me: Active) -> bool:
    return "ground" in me.effect.immune_to


_SHOT_DOWN = Effect(
    on.matchup(open_to_ground) | on.suppresses(lambda me, other: _floats(other)),
    raised=False,
    traits=("downed",),
    about="brought to the ground, and not immune to it, until it moves",
)
declare("thousand-arrows", Rule(pierces=_floats, plan=ignores_immunity, on_failed_save=target_gets(_SHOT_DOWN)))


def _thunder(strike: Strike) -> None:
    if strike.target is not NOBODY and (_is_in(strike, "sky") or is_in_flight(strike.battle, strike.target)):
        strike.because("being in flight")
        strike.multiply(2)


def _hurricane(strike: Strike) -> None:
    if in_scene(strike.battle, "rain"):
        strike.save_disadvantage()
    elif in_scene(strike.battle, "sun"):
        strike.save_advantage()


declare("thunder", Rule(reaches=("sky",), plan=_thunder, on_bad_fail=target_is("paralyzed")))
declare("hurricane", Rule(plan=_hurricane, on_failed_save=target_is("prone"), on_bad_fail=target_is("confused")))


def _type_of_terrain(use: Use) -> str:
    return next((type for tag, type in TERRAIN_TYPES.items() if in_scene(use.battle, tag)), "normal")


def _clear_terrain(outcome: Outcome) -> None:
    play = outcome.use.play
    for tag in (tag for tag in play.encounter.scene if tag in TERRAIN):
        end_scene_tag(play, tag)


def _needs_terrain(use: Use) -> str | None:
    return None if in_scene(use.battle, *TERRAIN) else f"{use.move.name} needs a terrain to destroy"


def _one_target_off(terrain: str) -> Callable[[Use], str | None]:
    def needs(use: Use) -> str | None:
        too_many = len(use.targets) > 1 and not in_scene(use.battle, terrain)
        return f"{use.move.name} has one target, except on {terrain.replace('-', ' ')}" if too_many else None

    return needs


def _expands(strike: Strike) -> None:
    if in_scene(strike.battle, "psychic-terrain"):
        strike.add_dice(1, 6)


def _rises(strike: Strike) -> None:
    if in_scene(strike.battle, "electric-terrain") and strike.target is strike.use.target:
        strike.use.remarks.append("On this terrain it strikes everyone else within 60 ft too, so name them all.")


def _spreads_on(terrains: Iterable[str], rule: Rule, feet: int = 0) -> Rule:
    """On a terrain it takes in others who are on that too, as far as `feet` if it has a limit."""
    reach = Range("distance", in_feet(feet)) if feet else Range("varies")
    wider = replace(rule, range=reach, area=Area("emanation", reach.distance, at="within") if feet else Area())
    return replace(rule, instead=lambda use: wider if in_scene(use.battle, *terrains) else None)


_ROLLS_ON = Clause(
    "before", "{user} spends {far} of its movement, striking {area} as it goes.", "rolls {far}", 30, closes=True
)
_EXPANDS = Rule(needs=_one_target_off("psychic-terrain"), plan=_expands)
_RISES = Rule(needs=_one_target_off("electric-terrain"), plan=_rises)
declare("terrain-pulse", _spreads_on(TERRAIN, Rule(type=_type_of_terrain, range=Range("self")), 120))
declare("ice-spinner", Rule(then=_clear_terrain))
declare("steel-roller", Rule(needs=_needs_terrain, then=_clear_terrain, place=(_ROLLS_ON,)))
declare("expanding-force", _spreads_on(["psychic-terrain"], _EXPANDS))
declare("rising-voltage", _spreads_on(["electric-terrain"], _RISES, 60))


def _type_of_held(kind: str, types: Mapping[str, str]) -> Callable[[Use], str]:
    return lambda use: next(
        (type for name, type in types.items() if item_of(use.user, f"-{kind}") == f"{name}-{kind}"), "normal"
    )


declare("judgment", Rule(type=_type_of_held("plate", PLATES)))
declare("techno-blast", Rule(type=_type_of_held("drive", DRIVES)))
