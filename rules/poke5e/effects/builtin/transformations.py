"""Mega Evolution, Terastallizing, Z-Moves and Dynamax. Each is a status."""

from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.records.d20 import Test
from rules.poke5e.effects.records.strike import Strike


def _mega_strike(me: Active, strike: Strike) -> None:
    strike.add_to_hit(strike.power)
    strike.add_dc(strike.power)
    strike.double_move()


def _mega_save(me: Active, test: Test) -> None:
    if test.purpose == "save":
        test.add(sum(term.value for term in test.terms if term.label == test.ability.upper()))


def _tera_strike(me: Active, strike: Strike) -> None:
    if strike.type in me.who.types:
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
    "tera": Effect(types=lambda me, types: (me.borne.word,) if me.borne.word else types, attacking=_tera_strike),
    "z-move": Effect(attacking=_z_strike),
    "dynamax": Effect(attacking=lambda me, strike: strike.roll_twice_for_higher()),
}
