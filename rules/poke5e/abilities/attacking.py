"""Abilities that always change their bearer's attack rolls, DCs or damage."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rules.poke5e.abilities.vocabulary import adds_pb, holders, is_hostile, of_type, only, to_allies
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import hp_share, is_, types_of
from rules.poke5e.engine.effects.registry import ability
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.modifiers import Modifier
from rules.poke5e.engine.records.strike import Strike
from rules.poke5e.statuses.ailments import AILMENTS, LASTING, POISONS
from rules.poke5e.vocabulary.effects import sure_second_hit
from rules.poke5e.vocabulary.families import has_other_recoil, is_bite, is_pulse, is_punch, is_slicing
from rules.poke5e.vocabulary.questions import is_super_effective
from rules.poke5e.vocabulary.stat_changes import has_unfigured_loss

ability("compound-eyes", Effect(attack=1))
ability("super-luck", Effect(critical_range=1))
ability("serene-grace", Effect(dc=2))
ability("serene-grace", Effect(dc=1), edition="2018")
ability("no-guard", Effect(attack_edge="advantage", to_be_hit_edge="advantage"))
ability("intrepid-sword", Effect(on.attacking(only(lambda strike: strike.melee, Strike.advantage))))
ability("gale-wings", Effect(on.attacking(only(of_type("flying"), lambda strike: strike.add_to_hit(1)))))


def _in_a_pinch(strike: Strike) -> bool:
    return hp_share(strike.user) * 4 <= 1


def _has_recoil(strike: Strike) -> bool:
    return bool(strike.recoil) or has_other_recoil(strike.move)


def _tough_claws(strike: Strike) -> None:
    if strike.stab:
        strike.double_stab()
    strike.give_stab()


ability("overgrow blaze torrent swarm", Effect(on.attacking(only(_in_a_pinch, Strike.double_stab))))
ability("reckless", Effect(on.attacking(only(_has_recoil, Strike.double_stab))))
ability("tough-claws", Effect(on.attacking(only(lambda strike: strike.melee, _tough_claws))))


def _is_of_its_own_type(strike: Strike) -> bool:
    return strike.type in types_of(strike.battle, strike.user)


_TWICE = Strike.roll_twice_for_higher
ability("adaptability", Effect(on.attacking(only(_is_of_its_own_type, _TWICE))))
ability("dragons-maw", Effect(on.attacking(only(of_type("dragon"), _TWICE))))
ability("rocky-payload", Effect(on.attacking(only(of_type("rock"), _TWICE))))
ability("transistor", Effect(on.attacking(only(of_type("electric"), _TWICE))))
ability("iron-fist", Effect(on.attacking(only(lambda strike: is_punch(strike.move), _TWICE))))
ability("strong-jaw", Effect(on.attacking(only(lambda strike: is_bite(strike.move), _TWICE))))
ability("technician", Effect(on.attacking(only(lambda strike: strike.move.pp >= 15, _TWICE))))
ability("neuroforce", Effect(on.attacking(only(is_super_effective, _TWICE))))


def _shares_a_type(strike: Strike) -> bool:
    return bool(set(types_of(strike.battle, strike.user)) & set(types_of(strike.battle, strike.target)))


def _hurts_the_poisoned(strike: Strike) -> bool:
    return strike.damaging and strike.target.has(*POISONS) and is_hostile(strike.user, strike.target)


def _mega_launcher(me: Active, strike: Strike) -> None:
    if is_pulse(strike.move):
        strike.add_damage(me.pb)
        strike.add_healing(me.pb)


ability("fire-mane", Effect(on.attacking(adds_pb(of_type("fire")))))
ability("steelworker", Effect(on.attacking(adds_pb(of_type("steel")))))
ability("rivalry", Effect(on.attacking(adds_pb(_shares_a_type))))
ability("flare-boost", Effect(on.attacking(adds_pb(lambda strike: strike.user.has("burned")))))
ability(
    "competitive",
    Effect(on.attacking(adds_pb(lambda strike: strike.user.has(*POISONS, "burned", "confused", "paralyzed")))),
)
ability("mega-launcher", Effect(on.attacking(_mega_launcher)))
ability("sharpness", Effect(on.attacking(only(lambda strike: is_slicing(strike.move), Strike.double_move))))
ability("merciless", Effect(on.attacking(only(_hurts_the_poisoned, Strike.multiply_dice))))

# What these may do besides their damage is neither a status nor a change to a figure or a roll.
_OTHER_EFFECTS = (
    "core-enforcer",
    "psychic-noise",
    "roar-of-time",
    "salt-cure",
    "spacial-rend",
    "thousand-arrows",
    "thousand-waves",
)


def _may_impose_something(strike: Strike) -> bool:
    return strike.has_side_effect and strike.move.id not in _OTHER_EFFECTS


def _sheer_force(strike: Strike) -> None:
    strike.double_move()
    strike.side_effects = False


def _sniper(me: Active, strike: Strike) -> None:
    strike.modifiers.add("critical sets", "set", 3)


def _likelier_chain(me: Active, strike: Strike) -> None:
    strike.chain = replace(strike.chain, goes_on_from=2)


ability("sheer-force", Effect(on.attacking(only(_may_impose_something, _sheer_force))))
ability("sniper", Effect(on.attacking(_sniper)))
ability("skill-link", Effect(on.attacking(_likelier_chain)))
ability("skill-link", Effect(on.attacking(sure_second_hit)), edition="2018")


def _under_a_quarter(me: Active) -> bool:
    return hp_share(me.who) * 4 < 1


def _in_the_opening_rounds(me: Active) -> bool:
    return me.play.encounter.round <= 2


def _is_set_back(me: Active) -> bool:
    hostile = (one for one in lasting_on(me.battle, me.who) if one.source and is_hostile(one.source, me.who))
    return me.who.has(*AILMENTS) or any(one.lowered() or has_unfigured_loss(one) for one in hostile)


def _has_a_partner(me: Active) -> bool:
    return any(to_allies(me, who) for who in holders(me.battle, "plus", "minus"))


def _fallen_allies(me: Active) -> int:
    rows = (who for who in me.play.table.combatants.values() if who.place in ("out", "benched"))
    return min(sum(who.fainted and to_allies(me, who) for who in rows), 5)


def _berserk(me: Active, strike: Strike) -> None:
    if strike.damaging:
        strike.multiply(2)


ability(
    "berserk",
    Effect(on.attacking(_berserk), when=_under_a_quarter, attack_edge="disadvantage", targets_save_edge="advantage"),
)
ability("defeatist", Effect(when=_under_a_quarter, attack_edge="disadvantage"))
ability("slow-start", Effect(when=_in_the_opening_rounds, attack_edge="disadvantage", speed_times=Fraction(1, 2)))
ability("defiant", Effect(when=_is_set_back, attack=2))
ability("plus minus", Effect(when=_has_a_partner, attack=2, damage=2))
ability("supreme-overlord", Effect(attack=_fallen_allies))


def _forgive(roll: Strike | Test, hampers: Callable[[Modifier], object]) -> None:
    roll.modifiers.ignore(lambda one: one.operation == "disadvantage" and hampers(one))


def _ignores_poison(me: Active, roll: Strike | Test) -> None:
    own = "attack" if isinstance(roll, Strike) else "test"
    _forgive(roll, lambda one: one.kind == own and one.source.id in POISONS)


def _toughs_it_out(me: Active, strike: Strike) -> None:
    _ignores_poison(me, strike)
    _forgive(strike, lambda one: one.source.id == "burned")


def _guts(me: Active, strike: Strike) -> None:
    _toughs_it_out(me, strike)
    if strike.melee and me.who.has(*LASTING):
        strike.add_to_hit(2)
        strike.add_damage(2)


ability("guts", Effect(on.attacking(_guts) | on.testing(_ignores_poison)))
ability("guts", Effect(on.attacking(_toughs_it_out) | on.testing(_ignores_poison)), edition="2018")
ability(
    "poison-heal",
    Effect(
        on.attacking(lambda me, strike: _ignores_poison(me, strike))
        | on.testing(_ignores_poison)
        | on.defending(only(lambda harm: harm.type == "poison" or harm.cause in POISONS, Harm.heal_instead))
    ),
)


def _hides_the_target(one: Modifier) -> bool:
    by_an_effect = isinstance(one.source, Active) and "sight" in one.source.effect.tags
    return one.kind == "attack" and (by_an_effect or one.source.id in ("blinded", "invisible"))


def _keen_eye(me: Active, strike: Strike) -> None:
    _forgive(strike, _hides_the_target)


def _minds_eye(me: Active, strike: Strike) -> None:
    if strike.harm and strike.type in ("normal", "fighting"):
        strike.harm.ignore_type_immunity()
        strike.ignore(lambda one: one.kind == "immunity")
    if not (is_(me.battle, me.who, "blinded") or is_(me.battle, strike.target, "invisible")):
        _forgive(strike, lambda one: one.kind == "attack")


ability("keen-eye", Effect(on.basis(_keen_eye)))
ability("minds-eye", Effect(on.basis(_minds_eye)))
