"""Abilities that depend on the weather or the terrain, or call one up when used."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rules.poke5e.abilities.vocabulary import (
    FORM,
    SUMMONED_ROUNDS,
    only,
    partly,
    powered_by,
    round_itself,
    to_its_side,
)
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import summons, user_gets
from rules.poke5e.engine.changes.damage import hurts
from rules.poke5e.engine.changes.giving import THIS_TURN, UNTIL_ITS_TURN, give
from rules.poke5e.engine.changes.hit_points import heals
from rules.poke5e.engine.effects.effect import Active, Effect, Tag
from rules.poke5e.engine.effects.figures import is_
from rules.poke5e.engine.effects.registry import ability, lasting, named
from rules.poke5e.engine.effects.rule import Feature, Rule, Uses
from rules.poke5e.engine.effects.weather import TERRAIN, TERRAIN_TYPES, in_scene
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Strike
from rules.poke5e.levels import proficiency
from rules.poke5e.statuses.ailments import AILMENTS
from rules.poke5e.vocabulary.families import goes_by_the_weather, is_wind
from rules.poke5e.vocabulary.reactions import when_damaged

_WEATHER: Tag = "weather-ability"
_CALMERS = ("air-lock", "cloud-nine")

ability(" ".join(_CALMERS), Effect(spreads=Effect(on.suppresses(lambda me, other: _WEATHER in other.effect.tags))))


def feels(me: Active, *tags: str) -> bool:
    """For an ability of which only a part goes by the weather. It is not for `when`, which cannot see an aura."""
    return in_scene(me.battle, *tags) and not is_(me.battle, me.who, *_CALMERS)


def _during(tags: str, effect: Effect) -> Effect:
    return replace(effect, when=lambda me: in_scene(me.battle, *tags.split()), tags=(*effect.tags, _WEATHER))


def _spared(*causes: str) -> Callable[[Active, Harm], object]:
    return only(lambda harm: harm.cause in causes, Harm.immune)


def _mends(me: Active) -> None:
    heals(me, me.who, me.pb)


def _dry_skin(me: Active) -> None:
    if in_scene(me.battle, "sun"):
        hurts(me, me.who, me.pb)
    else:
        _mends(me)


def _overcoat(me: Active, harm: Harm) -> None:
    if harm.cause in ("hail", "sandstorm") or (harm.move and harm.move.id == "weather-ball"):
        harm.immune()


_SUSPENDS = Effect(
    on.suppresses(lambda me, other: other.kind == "status" and other.id in AILMENTS), tags=("suspends-statuses",)
)
_FAST, _SAND, _HAIL = Effect(speed_times=2), _spared("sandstorm"), _spared("hail")
ability("chlorophyll", _during("sun", _FAST))
ability("swift-swim", _during("rain", _FAST))
ability("sand-rush", _during("sandstorm desert", Effect(on.defending(_SAND), speed_times=2)))
ability("slush-rush", _during("hail arctic", Effect(on.defending(_HAIL), speed_times=2)))
ability("sand-veil", _during("sandstorm desert", Effect(on.defending(_SAND), ac=2)))
ability("snow-cloak", _during("snow hail arctic", Effect(on.defending(_HAIL), ac=2)))
ability(
    "sand-force",
    _during("sandstorm", Effect(on.attacking(lambda me, strike: strike.double_stab()) | on.defending(_SAND))),
)
ability("ice-body", _during("snow hail", Effect(on.turn_end(_mends) | on.defending(_HAIL))))
ability("rain-dish", _during("rain", Effect(on.turn_end(_mends))))
ability("dry-skin", _during("sun rain", Effect(on.turn_end(_dry_skin))))
ability("solar-power", _during("sun", Effect(damage=2)))
ability("leaf-guard", _during("sun", _SUSPENDS))
ability("hydration", _during("rain underwater", _SUSPENDS))
ability("overcoat", Effect(on.defending(_overcoat), tags=(_WEATHER,)))
ability("grass-pelt", Effect(when=lambda me: in_scene(me.battle, "grassy-terrain"), ac=1))
ability(
    "flower-gift",
    _during("sun", Effect(spreads=Effect(damage=lambda me: me.pb, tags=(_WEATHER,)), reaches=to_its_side, radius=30)),
)


def _borne_on_the_wind(me: Active, speeds: dict[str, int]) -> dict[str, int]:
    return {mode: feet * 2 if mode in ("flying", "hover") else feet for mode, feet in speeds.items()}


def _wind_rider(me: Active, harm: Harm) -> None:
    if harm.cause == "sandstorm" or (harm.move and is_wind(harm.move)):
        harm.immune()


def _riding(pick: str, times: Fraction) -> Rule:
    return named(f"wind-rider.{pick}", Rule(aims="self", then=user_gets(Effect(speed_times=times), THIS_TURN)))


_RIDES = {"with": _riding("with", Fraction(2)), "against": _riding("against", Fraction(1, 2))}
_SURFING = lasting("surge-surfer", _FAST)
ability("drifter", _during("windy strong-winds", Effect(on.speeds(_borne_on_the_wind))))
ability(
    "wind-rider",
    Feature(
        effect=Effect(on.defending(_wind_rider)),
        use=Rule(aims="self", picks=tuple(_RIDES), instead=lambda use: _RIDES.get(use.asked.pick)),
    ),
)
ability(
    "surge-surfer",
    Effect(
        on.turn_start(lambda me: in_scene(me.battle, "electric-terrain") and give(me, me.who, _SURFING, UNTIL_ITS_TURN))
    ),
)


def _forecast(me: Active, types: tuple[str, ...]) -> tuple[str, ...]:
    forms = {"rain": "water", "sun": "fire", "snow": "ice", "hail": "ice"}
    return (next((type for tag, type in forms.items() if in_scene(me.battle, tag)), "normal"),)


def _mimicry(me: Active, types: tuple[str, ...]) -> tuple[str, ...]:
    return next(((type,) for tag, type in TERRAIN_TYPES.items() if in_scene(me.battle, tag)), types)


ability("forecast", Effect(on.types(_forecast), tags=(_WEATHER, FORM)))
ability("mimicry", Effect(on.types(_mimicry)))


def _saves_well(tag: str, *abilities: str) -> Effect:
    def testing(me: Active, test: Test) -> None:
        applies = in_scene(me.battle, tag) if tag in TERRAIN else feels(me, tag)
        if applies and test.purpose == "save" and test.ability in abilities:
            test.advantage()

    return Effect(on.testing(testing), about=f"{' and '.join(abilities).upper()} may reach 22")


def _engine(tag: str, *abilities: str) -> Feature:
    def attacking(me: Active, strike: Strike) -> None:
        applies = in_scene(me.battle, tag) if tag in TERRAIN else feels(me, tag)
        if applies and powered_by(strike, *abilities):
            strike.advantage()

    use = Rule(aims="field", time="bonus action", then=summons(tag, rounds=SUMMONED_ROUNDS))
    return Feature(effect=Effect(on.attacking(attacking)), use=use, uses=Uses(2, "short"))


ability("protosynthesis", _saves_well("sun", "str", "con"))
ability("quark-drive", _saves_well("electric-terrain", "dex", "wis"))
ability("orichalcum-pulse", _engine("sun", "str", "con"))
ability("hadron-engine", _engine("electric-terrain", "dex", "wis"))
ability(
    "sand-spit",
    Feature(
        use=Rule(
            aims="field",
            reaction=replace(when_damaged(), to_hits=True),
            then=summons("sandstorm", rounds=SUMMONED_ROUNDS),
            area=round_itself(30),
        ),
        uses=Uses(lambda play, who: proficiency(who.level or 1), "long"),
    ),
)


def _in_its_own_sun(me: Active, strike: Strike) -> None:
    if me.battle.edition.year == "2024":
        strike.ignore(lambda one: one.kind == "dice" and one.source.kind == "field")
        if strike.type == "fire":
            strike.roll_twice_for_higher()
        elif strike.type == "water":
            strike.roll_twice_for_lower()


def _minds_the_weather(strike: Strike) -> bool:
    by_bearer = is_(strike.battle, strike.user, "mega-sol") and not in_scene(strike.battle, "sun")
    return by_bearer and goes_by_the_weather(strike.move)


ability(
    "mega-sol",
    partly(
        "apply this move's own text as in harsh sunlight.", Effect(on.attacking(_in_its_own_sun)), _minds_the_weather
    ),
)
