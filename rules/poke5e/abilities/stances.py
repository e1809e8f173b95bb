"""Forms that a Pokémon moves in and out of as it fights."""

from rules.poke5e.abilities.vocabulary import (
    OWN_FORM,
    is_a_further_action,
    own_score,
)
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.ending import bearing, end, end_effects
from rules.poke5e.engine.changes.giving import give
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import score
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.rule import Feature, Rule
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.sheet import Stats, score_modifier


def _dex_over_ac(me: Active) -> int:
    return own_score(me.who, "dex") - (Stats.of(me.who).ac or 10)


def _strike_as_a_blade(me: Active, strike: Strike) -> None:
    """The plan is made in Shield Forme, but a damaging move is made in the other."""
    if strike.damaging and "dex" in (strike.move.power or ()):
        blade = max(
            score(me.battle, strike.use.need, me.who, one) - (me.figure(me.effect.scores[one]) if one == "dex" else 0)
            for one in strike.move.power or ()
        )
        strike.set_power(score_modifier(blade))


def _draw_the_blade(me: Active, use: Use) -> None:
    if use.damaging:
        end(me)


_SHIELD = lasting(
    "stance-change",
    Effect(
        on.basis(_strike_as_a_blade) | on.before_move(_draw_the_blade),
        about="Shield Forme",
        ac=_dex_over_ac,
        scores={"dex": lambda me: -_dex_over_ac(me)},
    ),
)
ability(
    "stance-change",
    Effect(on.before_move(lambda me, use: use.move.id == "kings-shield" and give(me, me.who, _SHIELD)), tags=OWN_FORM),
)

_HANGRY = lasting(
    "hunger-switch",
    Effect(on.move_type(lambda me, use, type: "dark" if use.move.id == "aura-wheel" else type), about="Hangry Mode"),
)


def _switch_mode(me: Active) -> None:
    if hangry := bearing(me.battle, me.who, _HANGRY.id):
        end(hangry)
    else:
        give(me, me.who, _HANGRY)


ability("hunger-switch", Effect(on.turn_start(_switch_mode), tags=OWN_FORM))


def _hasty(me: Active, strike: Strike) -> None:
    if is_a_further_action(strike):
        strike.disadvantage()
        strike.save_advantage()


def _shed_form(outcome: Outcome) -> None:
    end_effects(outcome.battle, outcome.user, lambda one: one.id.startswith("transformer."))


def _shape(name: str, effect: Effect) -> Rule:
    worn = lasting(f"transformer.{name}", effect)
    return Rule(aims="self", time="bonus action", then=(_shed_form, user_gets(worn)))


_SHAPES = {
    "normal": Rule(aims="self", time="bonus action", then=_shed_form),
    "attack": _shape("attack", Effect(attack=5, to_be_hit_edge="advantage")),
    "defense": _shape("defense", Effect(ac=3, attack_edge="disadvantage", targets_save_edge="advantage")),
    "speed": _shape("speed", Effect(on.attacking(_hasty), about="a second attack action, with disadvantage")),
}
ability(
    "transformer",
    Feature(
        effect=Effect(tags=OWN_FORM),
        use=Rule(
            aims="self", time="bonus action", picks=tuple(_SHAPES), instead=lambda use: _SHAPES.get(use.asked.pick)
        ),
    ),
)
