"""Mega Evolution, Terastallizing, Z-Moves and Dynamax. Each is a status."""

from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.records.d20 import Test
from rules.poke5e.effects.records.strike import Strike

STELLAR = "stellar"
"""A tera type that is on no chart. Ruling: its bearer keeps its own types, and has STAB on Stellar damage."""


def _mega_strike(me: Active, strike: Strike) -> None:
    strike.add_to_hit(strike.power)
    strike.add_dc(strike.power)
    strike.double_move()


def _mega_save(me: Active, test: Test) -> None:
    if test.purpose == "save":
        test.add(sum(term.value for term in test.terms if term.label == test.ability.upper()))


def _tera_types(me: Active, types: tuple[str, ...]) -> tuple[str, ...]:
    return types if me.borne.word in ("", STELLAR) else (me.borne.word,)


def _tera_strike(me: Active, strike: Strike) -> None:
    if strike.type == me.borne.word == STELLAR:
        strike.stab = True
    elif strike.type in strike.own_types:
        strike.stab = True
        if strike.type == me.borne.word:
            strike.double_stab()


def _z_strike(me: Active, strike: Strike) -> None:
    strike.sure_hit = me.name
    strike.add_dc(5)
    strike.multiply_dice()
    strike.double_move()
    if strike.adds_move:
        strike.add_healing(strike.power)


TRANSFORMATIONS = {
    "mega": Effect(ac=lambda me: me.battle.edition.mega_ac, attacking=_mega_strike, testing=_mega_save),
    "tera": Effect(types=_tera_types, attacking=_tera_strike, vulnerable_to=(STELLAR,)),
    "z-move": Effect(attacking=_z_strike),
    "dynamax": Effect(attacking=lambda me, strike: strike.roll_twice_for_higher()),
}
