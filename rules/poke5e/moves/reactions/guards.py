"""Reactions that keep a move, or its damage, from their user or its allies."""

from fractions import Fraction

from msgspec.structs import replace

from rules.common.turns.order import turns
from rules.common.turns.owed import round_so_far
from rules.game.rolls import Roll, a_die
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.giving import THIS_MOVE, THROUGH_ITS_NEXT_TURN, UNTIL_ITS_TURN, Lasts
from rules.poke5e.engine.changes.saves import ask_save
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.effects.carried import as_active
from rules.poke5e.engine.effects.effect import Active, Effect, Tag
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.effects.sheets import EffectState, Memory
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.vocabulary.consequences import damage_over_time, says, switches_out, takes
from rules.poke5e.vocabulary.effects import no_damage_from_moves
from rules.poke5e.vocabulary.reactions import (
    give_to,
    offered_on_a_hit,
    shields_the_defended,
    when,
    when_affected,
    when_attacked,
    when_damaged,
    when_hit,
)
from rules.poke5e.vocabulary.side_rolls import works_on

_WORKS_AGAIN_FROM = 16
_PROTECTION: tuple[Tag] = ("protection",)


def _tries(use: Use) -> int:
    return Memory.of(use.user).tried.get(use.move.id, 0)


def _warn_of_the_roll(strike: Strike) -> None:
    if _tries(strike.use):
        strike.gets_past = Fraction(21 - _WORKS_AGAIN_FROM, 20)
        strike.use.remarks.append(f"It has been used in this fight, so it needs {_WORKS_AGAIN_FROM} or more on a d20.")


def _try(outcome: Outcome) -> None:
    use, play = outcome.use, outcome.use.play
    Memory.tally(play, use.user, tried={**Memory.of(outcome.user).tried, use.move.id: _tries(use) + 1})
    if not _tries(use):
        return
    (face,) = play.faces("again", 1, 20, use.user, "roll" if play.dice.left("roll") else "dice")
    works_on(use, face, _WORKS_AGAIN_FROM)


def _die_to_try(use: Use) -> list[Roll]:
    return [a_die(f"It needs {_WORKS_AGAIN_FROM} or more")] if _tries(use) else []


def _sure_once(rule: Rule) -> Rule:
    """After its first use in a fight, it has to roll."""
    return replace(rule, plan=_warn_of_the_roll, first=_try, rolls=_die_to_try)


def _cannot_be_pierced(use: Use) -> str | None:
    guard = replace(
        as_active(use.battle, use.user, use.move.id, EffectState(passing=True)), effect=Effect(tags=_PROTECTION)
    )
    for outcome in use.answering:
        pierces = rule_for(outcome.move).pierces
        if pierces and pierces(guard):
            return f"{use.move.name} cannot be used against {outcome.move.name}"
    return None


def _guard(reaction: Reaction, effect: Effect, lasts: Lasts = THIS_MOVE) -> Rule:
    gives = target_gets(replace(effect, tags=_PROTECTION), lasts)
    return Rule(aims="self", reaction=reaction, needs=_cannot_be_pierced, on_hit=gives)


def _blocks_all_but_attacks(me: Active, strike: Strike) -> None:
    if strike.attack is None:
        strike.block()


def _blocks_all_but_a_20(me: Active, strike: Strike) -> None:
    attack = strike.attack if strike.use.asked.total is None else None
    if attack is None or attack.roll(me.play).natural != 20:
        strike.block()


def _not_against_a_20(use: Use) -> str | None:
    naturals = {natural for outcome in use.answering for natural in outcome.naturals}
    return f"{use.move.name} cannot stop a natural 20" if naturals == {20} else _cannot_be_pierced(use)


_AVOIDS = Effect(on.attacked(_blocks_all_but_attacks) | on.intercepts(_blocks_all_but_a_20))


def _avoids(reaction: Reaction, effect: Effect = _AVOIDS) -> Rule:
    return replace(_guard(reaction, effect), needs=_not_against_a_20)


def _trips_a_melee_attacker(me: Active, outcome: Outcome) -> None:
    if outcome.strike.melee:
        ask_save(me, outcome.user, "con", me.state.dc, ("flinched",))


def _is_at_melee_range(outcome: Outcome) -> bool:
    return (outcome.strike.melee or outcome.move.is_melee_range) and bool(outcome.got_through or outcome.waiting)


def _on_a_failure(status: str) -> Effect:
    """The attacker has the status until its next turn has ended."""
    return _AVOIDS.plus(on.save(lambda me, who, margin: margin < 0 and inflict(me.battle, who, status, me.who, 1)))


def _tangles(me: Active, outcome: Outcome) -> None:
    ask_save(me, outcome.user, "dex", me.state.dc, ("restrained",))


_OBSTRUCTS = _on_a_failure("flinched").plus(on.struck(_trips_a_melee_attacker))
declare("protect detect", _sure_once(_avoids(when_affected(before=True))))
declare("obstruct", _sure_once(_avoids(when_affected(before=True), _OBSTRUCTS)))
declare(
    "silk-trap",
    _avoids(when(_is_at_melee_range, before=True), _on_a_failure("restrained").plus(on.struck(_tangles))),
)


def _pricks(me: Active, outcome: Outcome) -> None:
    damage_over_time(me, outcome.user, me.pb, "grass")


def _poisons(me: Active, outcome: Outcome) -> None:
    if outcome.strike.melee:
        inflict(me.battle, outcome.user, "poisoned", me.who)


def _on_the_first_turn(use: Use) -> str | None:
    table, encounter = use.play.table, use.play.encounter
    reached, able = round_so_far(table).reached, [turn for turn in turns(table) if turn.able]
    is_first = encounter.round == 0 or (
        encounter.round == 1 and not any(reached and one.position < reached for one in able)
    )
    return _cannot_be_pierced(use) if is_first else f"{use.move.name} is only for the first turn of the first round"


_UNHURT = Effect(on.defending(no_damage_from_moves), about="takes no damage from moves", tags=_PROTECTION)
_ATTACKED = offered_on_a_hit(when_attacked(before=True))
declare("kings-shield", _sure_once(_guard(_ATTACKED, _UNHURT, UNTIL_ITS_TURN)))
declare("baneful-bunker", _sure_once(_guard(when_attacked(before=True), _UNHURT.plus(on.struck(_poisons)))))
declare("spiky-shield", _sure_once(_guard(when_hit(before=True, scope="melee"), _UNHURT.plus(on.struck(_pricks)))))
declare(
    "quick-guard",
    Rule(
        aims="one",
        reaction=when_damaged(before=True, allies=True),
        needs=_on_the_first_turn,
        on_hit=shields_the_defended(lasting("quick-guard", _UNHURT)),
    ),
)


def _hurts_several(who: Combatant, outcome: Outcome) -> bool:
    hurt = {
        one.strike.target.key
        for one in outcome.use.outcomes
        if are_allies(who, one.strike.target) and one.strike.damaging and (one.dealt or one.waiting)
    }
    return outcome.strike.user.key != who.key and outcome.strike.target.key in hurt and len(hurt) > 1


_HALVED = lasting(
    "wide-guard", Effect(on.defending(lambda me, harm: harm.halve() if harm.move else None), tags=_PROTECTION)
)


def _guard_them_all(outcome: Outcome) -> None:
    for answered in outcome.use.answering:
        give_to(outcome, answered.strike.target, _HALVED)


declare(
    "wide-guard",
    _sure_once(
        Rule(
            aims="self",
            reaction=Reaction(_hurts_several, before=True),
            needs=_cannot_be_pierced,
            on_hit=_guard_them_all,
        )
    ),
)


def _until_it_is_needed(outcome: Outcome) -> Lasts:
    """The GM may overrule, and use this ahead of the damage."""
    return THIS_MOVE if outcome.use.answering else THROUGH_ITS_NEXT_TURN


_ENDURES = Effect(
    on.defending(lambda me, harm: harm.leave_at_least(1, then=lambda: end(me, say=False))), about="keeps 1 HP"
)
declare(
    "endure",
    _sure_once(
        Rule(
            aims="self",
            reaction=replace(when(lambda outcome: outcome.fainted, before=True), to_hits=True),
            on_hit=target_gets(_ENDURES, _until_it_is_needed),
        )
    ),
)
declare(
    "shed-tail",
    Rule(
        aims="self",
        reaction=when_hit(before=True),
        needs=_cannot_be_pierced,
        on_hit=(
            takes("user", lambda outcome: outcome.roll("shed-tail", 2, 6)),
            user_gets(Effect(on.attacked(lambda me, strike: strike.block()), tags=_PROTECTION), THIS_MOVE),
            says("{user} must leave the battle."),
            switches_out("user"),
        ),
    ),
)
