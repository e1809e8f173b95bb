"""Reactions that change an attack's roll, its damage or the status that it brings."""

from collections.abc import Sequence
from fractions import Fraction

from rules.dice.distribution import dice_sum
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE, THROUGH_ITS_NEXT_TURN, UNTIL_ITS_TURN
from rules.poke5e.engine.changes.statuses import inflict, relieve
from rules.poke5e.engine.effects.effect import Active, Effect, by_level, tier
from rules.poke5e.engine.effects.figures import are_allies, modifier
from rules.poke5e.engine.effects.memos import Memo, OneAttack
from rules.poke5e.engine.effects.registry import declare, lasting, named
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.statuses.ailments import AILMENTS
from rules.poke5e.vocabulary.effects import helps_saves
from rules.poke5e.vocabulary.reactions import (
    against_one_attack,
    defended,
    first_hit,
    give_to,
    narrow_hits,
    offered_on_a_hit,
    shields_the_defended,
    when,
    when_attacked,
    when_hit,
)
from rules.poke5e.vocabulary.side_rolls import dice_of, its_sum, roll_aside, with_span

_DAUNTS = lasting("*.daunts", against_one_attack(lambda me, strike: strike.disadvantage()))
_TURNED = lasting("*.turned", against_one_attack(lambda me, strike: strike.block()))
_WITHDRAWN_BY = (2, 2, 3, 3)
_WITHDRAWN = lasting("withdraw", against_one_attack(lambda me, strike: strike.add_ac(by_level(*_WITHDRAWN_BY)(me))))


def _narrow_hits(use: Use) -> list[int]:
    return narrow_hits(defended(use), _WITHDRAWN_BY[tier(use.level)])


def _must_turn_a_hit(use: Use) -> str | None:
    return f"{use.move.name} would not make that attack miss" if use.answering and not _narrow_hits(use) else None


def _withdraw(outcome: Outcome) -> None:
    if outcome.use.answering:
        give_to(outcome, outcome.user, _WITHDRAWN, memo=OneAttack(next(iter(_narrow_hits(outcome.use)), 0)))


def _no_critical(me: Active, strike: Strike) -> None:
    strike.never_critical()


declare("withdraw", Rule(aims="self", reaction=when_hit(before=True), needs=_must_turn_a_hit, on_hit=_withdraw))
declare("shelter", Rule(aims="self", reaction=when_hit(before=True), on_hit=target_gets(Effect(ac=5), UNTIL_ITS_TURN)))
declare(
    "noble-roar",
    Rule(aims="self", reaction=offered_on_a_hit(when_attacked(before=True)), on_hit=shields_the_defended(_DAUNTS)),
)
declare(
    "baby-doll-eyes",
    Rule(
        aims="one",
        reaction=offered_on_a_hit(when_attacked(before=True, allies=True)),
        on_hit=shields_the_defended(_DAUNTS),
    ),
)
declare(
    "lucky-chant",
    Rule(
        aims="one",
        reaction=when(lambda outcome: outcome.critical, before=True, allies=True),
        on_hit=shields_the_defended(lasting("lucky-chant", Effect(on.attacked(_no_critical)))),
    ),
)


def _is_beside(who: Combatant, other: Combatant) -> bool:
    return are_allies(who, other) and who.key != other.key


def _an_ally_is_in_it(who: Combatant, outcome: Outcome) -> bool:
    strike = outcome.strike
    return (
        bool(strike.attack)
        and strike.user.key != who.key
        and (_is_beside(who, strike.user) or _is_beside(who, strike.target))
    )


def _a_hand_helps(who: Combatant, outcome: Outcome) -> bool:
    return _is_beside(who, outcome.strike.target) if outcome.hit else _is_beside(who, outcome.strike.user)


_STEADIED = lasting("hold-hands", Effect(attack=1))
_COVERED = lasting("hold-hands.ac", Effect(ac=1))


def _hold_hands(outcome: Outcome) -> None:
    """Between two allies, it helps the one named, or else the one that the roll went against."""
    use = outcome.use
    if not use.answering:
        return
    answered = defended(use)
    attacker, target = answered.strike.user, answered.strike.target
    allies = [who for who in ((target, attacker) if answered.hit else (attacker, target)) if _is_beside(use.user, who)]
    helped = next((who for who in allies if who.key == use.target.key), allies[0])
    give_to(outcome, helped, _STEADIED if helped is attacker else _COVERED)


declare(
    "hold-hands",
    Rule(aims="one", reaction=Reaction(_an_ally_is_in_it, before=True, helps=_a_hand_helps), on_hit=_hold_hands),
)


def _of_the_other_gender(use: Use) -> str | None:
    """A gender that is not known is taken to fit."""
    genders = [who.gender for who in (use.user, use.target) if who.gender]
    if len(set(genders)) == len(genders) and set(genders) <= {"male", "female"}:
        return None
    return f"{use.move.name} works only between a male and a female"


def _turn_the_attack(outcome: Outcome) -> None:
    if outcome.use.answering:
        give_to(outcome, outcome.user, _TURNED, memo=OneAttack(first_hit(outcome.use.answering[0])))


def _pulls_its_punches(me: Active, strike: Strike) -> None:
    if strike.target.key == me.state.by:
        strike.roll_twice_for_lower()


declare("captivate", Rule(reaction=when_hit(before=True), needs=_of_the_other_gender, on_failed_save=_turn_the_attack))
declare(
    "attract",
    Rule(
        reaction=when(lambda outcome: outcome.hit and outcome.dealt, before=True),
        on_failed_save=target_gets(Effect(on.attacking(_pulls_its_punches)), THIS_MOVE),
    ),
)
declare(
    "electrify",
    Rule(
        lands="save",
        reaction=when_hit(before=True, scope="melee"),
        on_failed_save=target_gets(Effect(on.move_type(lambda me, use, type: "electric")), THIS_MOVE),
    ),
)


def _move_modifier(use: Use) -> int:
    return max(modifier(use.battle, use.need, use.user, one) for one in use.move.power or ())


class _Softening(Memo, frozen=True):
    by: int = 0


def _reduces(me: Active, harm: Harm) -> None:
    if harm.move:
        harm.reduce(me.recall(_Softening).by)


_SOFTENED = lasting("mirror-coat", Effect(on.defending(_reduces), remembers=_Softening))
_SENT_BACK = named(
    "mirror-coat.back", Rule(first=user_gets(Effect(on.attacked(lambda me, strike: strike.block())), THIS_MOVE))
)


def _mirror(use: Use) -> Rule:
    reduction, answered = roll_aside(use) + _move_modifier(use), use.first_answered
    if answered and reduction > answered.dealt:
        use.play.announce("{} deflects the attack, and sends it back.", use.user)
        return _SENT_BACK
    softens = user_gets(_SOFTENED, THIS_MOVE, memo=_Softening(reduction))
    return Rule(lands="auto", does="", plan=lambda strike: strike.block("nothing is sent back"), then=softens)


def _may_send_it_back(strike: Strike) -> None:
    answered = strike.use.first_answered
    rolls = dice_sum(*dice_of(strike.use))
    strike.gets_past = rolls.at_least(answered.dealt - strike.power + 1) if answered else Fraction(0)


declare(
    "mirror-coat",
    Rule(
        plan=_may_send_it_back,
        gist=with_span("it takes {} off the damage, and attacks only if that is more than all of it"),
        reaction=when_hit(before=True, scope="ranged"),
        decides=_mirror,
        rolls=its_sum("Damage taken off"),
    ),
)

_DISHEARTENING = (*AILMENTS, "frightened")
_WHATEVER_ITS_STATUS = ("asleep", "frozen", "confused")


def _when_given(statuses: Sequence[str], before: bool = False, allies: bool = False) -> Reaction:
    return when(lambda outcome: set(outcome.statuses) & set(statuses), before, allies)


def _just_received(use: Use, among: Sequence[str]) -> list[str]:
    """Where the GM has judged the moment, it is the user's newest."""
    if use.answering:
        return [id for id in use.answering[0].statuses if id in among]
    return [status.id for status in use.user.statuses if status.id in among][-1:]


def _needs_one(use: Use, among: Sequence[str]) -> str | None:
    return None if _just_received(use, among) else f"{use.user.name} has no status for {use.move.name} to answer"


def _reflect(outcome: Outcome) -> None:
    for id in _just_received(outcome.use, AILMENTS):
        inflict(outcome.battle, outcome.target, id, outcome.user)


def _bold_attack(me: Active, strike: Strike) -> None:
    """The mind must give its MOVE, and not only be among its choices."""
    mental = (one for one in strike.move.power or () if one in ("wis", "cha"))
    if any(modifier(me.battle, strike.use.need, strike.user, one) == strike.power for one in mental):
        strike.advantage()


_HEARTENED = Effect(
    on.attacking(_bold_attack) | on.testing(helps_saves("wis", "cha")),
    never=_DISHEARTENING,
    about="gains no status; advantage with WIS and CHA",
)
declare(
    "crafty-shield",
    Rule(
        aims="one",
        reaction=_when_given(AILMENTS, before=True, allies=True),
        on_hit=shields_the_defended(lasting("crafty-shield", Effect(never=AILMENTS))),
    ),
)
declare(
    "magic-coat",
    Rule(
        reaction=_when_given(AILMENTS),
        despite=_WHATEVER_ITS_STATUS,
        needs=lambda use: _needs_one(use, AILMENTS),
        on_hit=_reflect,
    ),
)
declare(
    "take-heart",
    Rule(
        aims="self",
        reaction=_when_given(_DISHEARTENING),
        despite=_WHATEVER_ITS_STATUS,
        needs=lambda use: _needs_one(use, _DISHEARTENING),
        on_hit=(
            lambda outcome: relieve(outcome.battle, outcome.user, _just_received(outcome.use, _DISHEARTENING)),
            target_gets(_HEARTENED, THROUGH_ITS_NEXT_TURN),
        ),
    ),
)
