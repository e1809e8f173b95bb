"""D&D's conditions."""

from collections.abc import Callable

from rules.game.ruleset import StatusKind
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active, Condition, Effect
from rules.poke5e.engine.effects.figures import is_
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Strike, Use


def hampers_saves(*abilities: str) -> Callable[[Active, Test], None]:
    def testing(me: Active, test: Test) -> None:
        if test.purpose == "save" and test.ability in abilities:
            test.disadvantage()

    return testing


def _fails_str_and_dex(me: Active, test: Test) -> None:
    if test.purpose == "save" and test.ability in ("str", "dex"):
        test.fail_at_once()


def _prone(me: Active, strike: Strike) -> None:
    if strike.melee:
        strike.advantage()
    else:
        strike.disadvantage()


def _lies_open(me: Active, strike: Strike) -> None:
    """Ruling: every melee hit is from within 5 ft, and no ranged one."""
    if strike.melee:
        strike.always_critical()


def _grappled(me: Active, strike: Strike) -> None:
    """Ruling: of several grapplers, it attacks any as usual."""
    holds = (one for one in lasting_on(me.battle, me.who, as_given=True) if one.effect.holds_status == me.id)
    if me.battle.edition.year == "2024" and strike.target.key not in (one.state.by for one in (me, *holds)):
        strike.disadvantage()


def _has_been_let_go(me: Active) -> bool:
    holder = me.source
    if me.state.by is None:
        return False
    return not (holder and is_present(holder) and me.who.place == "out") or is_(me.battle, holder, "incapacitated")


def _charmed(me: Active, use: Use) -> str | None:
    charmer = next((who for who in use.targets if who.key == me.state.by), None)
    harmful = use.move.effect == "damage" or use.move.attack
    return f"is charmed by {charmer.seen_name}, and cannot attack it" if charmer and harmful else None


def _cannot_act(me: Active, use: Use) -> str | None:
    return None if use.time == "free" else f"is {'' if me.kind == 'status' else 'held by '}{me.name} and cannot act"


def _condition(id: str, reminder: str, effect: Effect, minds_source: bool = False) -> Condition:
    return Condition(StatusKind(id, reminder=reminder), effect, minds_source=minds_source)


_HELPLESS = Effect(
    on.testing(_fails_str_and_dex), conditions=("incapacitated",), to_be_hit_edge="advantage", speed_times=0
)
_IS_HELPLESS = "incapacitated; fails STR and DEX saves, and is attacked with advantage"

CONDITIONS = (
    _condition(
        "blinded",
        "attacks with disadvantage, and is attacked with advantage",
        Effect(attack_edge="disadvantage", to_be_hit_edge="advantage"),
    ),
    _condition(
        "charmed",
        "cannot attack its charmer",
        Effect(on.forbids(_charmed), tags=("stops-struggle",)),
        minds_source=True,
    ),
    _condition("deafened", "", Effect()),
    _condition(
        "frightened",
        "disadvantage on attacks and checks",
        Effect(attack_edge="disadvantage", check_edge="disadvantage"),
    ),
    _condition(
        "grappled",
        "speed 0; in 2024, disadvantage except against its grappler",
        Effect(on.attacking(_grappled), speed_times=0, ends_when=_has_been_let_go, lends="break-free"),
        minds_source=True,
    ),
    _condition(
        "incapacitated",
        "no actions or reactions",
        Effect(on.forbids_anything(_cannot_act), traits=("helpless",), tags=("stops-struggle",)),
    ),
    _condition(
        "invisible",
        "attacks with advantage, and is attacked with disadvantage",
        Effect(attack_edge="advantage", to_be_hit_edge="disadvantage"),
    ),
    _condition(
        "petrified",
        "incapacitated; resists all damage",
        _HELPLESS.plus(on.matchup(lambda me, harm: harm.resist()), never=("poisoned", "badly-poisoned")),
    ),
    _condition(
        "prone",
        "attacks with disadvantage; melee attacks on it have advantage, ranged ones disadvantage",
        Effect(on.attacked(_prone), attack_edge="disadvantage"),
    ),
    _condition(
        "restrained",
        "speed 0; disadvantage on attacks and DEX saves, and is attacked with advantage",
        Effect(on.testing(hampers_saves("dex")), attack_edge="disadvantage", to_be_hit_edge="advantage", speed_times=0),
    ),
    _condition("stunned", _IS_HELPLESS, _HELPLESS),
    Condition(
        StatusKind("unconscious", reminder=f"{_IS_HELPLESS}; a melee hit on it is a critical"),
        _HELPLESS.plus(on.attacked(_lies_open)),
        at_no_hp=True,
    ),
)
