"""Abilities that are used ahead of a move or a turn, to strengthen it."""

from collections.abc import Callable

from rules.dex.types import TYPES
from rules.model.state import Combatant
from rules.poke5e.abilities.vocabulary import SHORT_REST
from rules.poke5e.effects.changes.ending import bearing
from rules.poke5e.effects.changes.giving import THIS_TURN, give
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.records.strike import Outcome, Strike, Use
from rules.poke5e.effects.registry import ability, lasting
from rules.poke5e.effects.rule import Feature, Reaction, Rule
from rules.poke5e.moves.vocabulary.consequences import user_gets
from rules.poke5e.sheet import Stats


def _one_roll(change: Callable[[Strike], object]) -> Callable[[Active, Strike], object]:
    return lambda me, strike: strike.damaging and me.spend(strike) and change(strike)


_MIGHTY = Effect(about="twice the dice on its next damage roll", attacking=_one_roll(Strike.multiply_dice))
ability("huge-power pure-power", Feature(use=Rule(aims="self", then=user_gets(_MIGHTY)), uses=SHORT_REST))


def _simple(me: Active, strike: Strike) -> None:
    if me.borne.word == "attack" and strike.attack and me.spend(strike):
        strike.add_to_hit(strike.power)
    elif me.borne.word == "damage" and strike.damaging and me.spend(strike):
        strike.double_move()


_SIMPLE = Effect(about="twice the MOVE on its next {word} roll", attacking=_simple)
ability("simple", Feature(use=Rule(aims="self", picks=("attack", "damage"), then=user_gets(_SIMPLE)), uses=SHORT_REST))


def _is_a_normal_attack(use: Use) -> bool:
    return use.move.type == "normal" and use.move.effect == "damage"


_DOWNLOADED = Effect(
    about="its next Normal attack is {word} type",
    move_type=lambda me, use, type: me.borne.word if _is_a_normal_attack(use) else type,
    attacking=lambda me, strike: _is_a_normal_attack(strike.use) and me.spend(strike),
)
ability(
    "download",
    Feature(use=Rule(aims="self", type="", types=tuple(TYPES), then=user_gets(_DOWNLOADED)), uses=SHORT_REST),
)


def _spores(me: Active, strike: Strike) -> None:
    """At the one who was named or who has just saved, or else at the move's first target."""
    chosen = strike.use.target.key if me.borne.other == me.who.key else me.borne.other
    if strike.save and strike.inflicts and strike.target.key == chosen and me.spend(strike):
        strike.save_disadvantage()


def _its_target_saved(who: Combatant, outcome: Outcome) -> bool:
    saved = outcome.margin is not None and not outcome.failed_save
    return outcome.strike.user.key == who.key and saved and bool(outcome.strike.inflicts)


def _whose_save(outcome: Outcome) -> int:
    named, answering = outcome.target, outcome.use.answering
    return answering[0].target.key if answering and named.key == outcome.user.key else named.key


_MYCELIUM = Rule(
    aims="one",
    time="free",
    reaction=Reaction(_its_target_saved, before=True, anytime=True),
    then=user_gets(Effect(about="one save against a status has disadvantage", attacking=_spores), other=_whose_save),
)
ability("mycelium-might", Feature(use=_MYCELIUM, uses=SHORT_REST))

_CHOSEN = lasting("gorilla-tactics", Effect(about="favours {word}"))


def _favour(me: Active, strike: Strike) -> None:
    chosen = bearing(me.battle, me.who, _CHOSEN.id)
    if chosen is None or chosen.borne.word == strike.move.id:
        strike.double_move()
    elif strike.damaging:
        strike.bonus = [term for term in strike.bonus if term.label != "MOVE"]


def _choose_by_using(me: Active, use: Use) -> None:
    if use.move.effect == "damage" and not bearing(me.battle, me.who, _CHOSEN.id):
        give(me, me.who, _CHOSEN, word=use.move.id)


def _has_chosen(use: Use) -> str | None:
    return f"{use.user.name} has already chosen" if bearing(use.battle, use.user, _CHOSEN.id) else None


ability(
    "gorilla-tactics",
    Feature(
        effect=Effect(attacking=_favour, before_move=_choose_by_using),
        use=Rule(
            aims="self", picks=lambda use: list(Stats.of(use.user).pp), needs=_has_chosen, then=user_gets(_CHOSEN)
        ),
    ),
)

# The GM says when these two hold, by using them.
_BESIDE_AN_ALLY = lasting("costar", Effect(attack_edge="advantage"))


def _remind_of_costar(me: Active, strike: Strike) -> None:
    remark = f"Within 5 ft of an ally, {me.name} gives advantage: add adv, or use {me.who.number} {me.id} first."
    if strike.attack and not (strike.attack.advantages or strike.use.asked.adv):
        strike.use.remark(remark)


ability(
    "costar",
    Feature(
        effect=Effect(last_word=_remind_of_costar), use=Rule(aims="self", then=user_gets(_BESIDE_AN_ALLY, THIS_TURN))
    ),
)
ability("speed-boost", Feature(use=Rule(aims="self", then=user_gets(Effect(speed=10, about="in its element")))))


def _no_harm(me: Active, use: Use) -> str | None:
    return f"cannot use a damaging move on this turn, by {me.name}" if use.damaging else None


def _pranks(effect: Effect, left: str) -> Feature:
    return Feature(
        use=Rule(aims="self", then=user_gets(effect, THIS_TURN)),
        uses=SHORT_REST,
        manual=left,
        manual_when=lambda me, strike: False,
    )


_FIRST = "Take its turn now, ahead of the order, and pass over its own place this round."
ability("prankster", _pranks(Effect(about="no damaging move", forbids=_no_harm), _FIRST))
ability("prankster", _pranks(Effect(), f"{_FIRST} It must use a move that gives a status."), edition="2018")
