"""Reactions that strike back at an attacker, or at a Pokémon that comes or goes."""

from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import only_if, target_gets, target_is
from rules.poke5e.engine.changes.ending import end_effects_of
from rules.poke5e.engine.changes.giving import THIS_TURN, THROUGH_ITS_NEXT_TURN, Lasts
from rules.poke5e.engine.effects.carried import effect_name
from rules.poke5e.engine.effects.effect import Active, Effect, tier
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.memos import OfMove
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.planning.move_rules import unraised
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.vocabulary.effects import move_kept
from rules.poke5e.vocabulary.needs import needs_a_move_to_answer
from rules.poke5e.vocabulary.place import moves_first
from rules.poke5e.vocabulary.plans import all_of
from rules.poke5e.vocabulary.questions import left_by
from rules.poke5e.vocabulary.reactions import (
    answered_move,
    offered_to_rivals,
    when,
    when_another_moves,
    when_attacked,
    when_hit,
)

declare("counter comeuppance struggle-bug", Rule(reaction=when_hit(scope="melee")))
declare("sucker-punch upper-hand", Rule(reaction=when_attacked(before=True, scope="melee")))
declare("thunderclap", Rule(reaction=when_attacked(before=True, scope="ranged")))
declare("stun-spore", Rule(reaction=when_attacked(before=True, scope="melee"), on_failed_save=target_is("paralyzed")))
declare(
    "spore", Rule(lands="save", reaction=when_attacked(before=True, scope="melee"), on_failed_save=target_is("asleep"))
)
declare("powder", Rule(type="", reaction=when_another_moves(lambda outcome: outcome.strike.type == "fire")))


def _an_ally_fell(who: Combatant, outcome: Outcome) -> bool:
    strike = outcome.strike
    return outcome.fainted and are_allies(who, strike.target) and who.key not in (strike.user.key, strike.target.key)


def _as_much_again(strike: Strike) -> None:
    answered = strike.use.first_answered
    strike.disadvantage()
    strike.set_amount(min(answered.dealt if answered else 0, 5 * strike.use.level))


def _needs_a_wound(use: Use) -> str | None:
    return None if use.first_answered else f"No melee attack has just hurt {use.user.name}"


declare("retaliate", Rule(reaction=Reaction(_an_ally_fell), place=moves_first("speed")))
declare(
    "revenge metal-burst",
    Rule(
        reaction=when(lambda outcome: outcome.melee_hit and outcome.dealt),
        needs=_needs_a_wound,
        does="damage",
        plan=all_of(unraised, _as_much_again),
    ),
)


def _drain_pp(outcome: Outcome, most: int | None = None) -> None:
    play, target, id = outcome.use.play, outcome.target, answered_move(outcome.use)
    pp, move = Stats.of(target).pp, move_of(play, id)
    if id not in pp or move is None:
        play.say(f"{target.name} has no PP of its own for that move.")
        return
    remaining = pp[id]
    had = move.pp if remaining is None else remaining
    left = 0 if most is None else max(had - most, 0)
    Stats.edit(play, target, pp={**pp, id: left})
    play.say(f"{target.name}'s {move.name} loses {had - left} PP, and has {left}.")


def _spite(outcome: Outcome) -> None:
    _drain_pp(outcome, outcome.roll("spite", 1, (4, 6, 8, 10)[tier(outcome.use.level)]))


def _tormented(me: Active, use: Use) -> str | None:
    return f"is tormented, and cannot use {use.move.name}" if use.move.id == move_kept(me) else None


def _encored(me: Active, use: Use) -> str | None:
    return None if use.move.id == move_kept(me) else f"is held by Encore to {effect_name(me.play, move_kept(me))}"


def _that_move(outcome: Outcome) -> OfMove:
    return OfMove(answered_move(outcome.use))


declare("spite", Rule(reaction=when_hit(), needs=needs_a_move_to_answer, on_failed_save=_spite))
declare(
    "grudge",
    Rule(
        reaction=when(lambda outcome: outcome.fainted, before=True),
        needs=needs_a_move_to_answer,
        on_failed_save=_drain_pp,
    ),
)
declare(
    "torment",
    Rule(
        lands="save",
        reaction=when_hit(),
        needs=needs_a_move_to_answer,
        on_failed_save=target_gets(
            Effect(on.forbids(_tormented), apart=move_kept, remembers=OfMove, about="cannot use {name}"),
            THROUGH_ITS_NEXT_TURN,
            memo=_that_move,
        ),
    ),
)
declare(
    "encore",
    Rule(
        reaction=offered_to_rivals(when(lambda outcome: outcome.use.kind == "move")),
        needs=needs_a_move_to_answer,
        on_failed_save=target_gets(
            Effect(on.forbids(_encored), remembers=OfMove, about="can use only {name}"),
            lambda outcome: Lasts((1, 1, 2, 3)[tier(outcome.use.level)]),
            memo=_that_move,
        ),
    ),
)


def _sets_it_off(who: Combatant, outcome: Outcome) -> object:
    return when_hit().answers(who, outcome) and left_by(outcome.battle, who, "shell-trap")


_WHEN_SET_OFF = Reaction(_sets_it_off)
_DETONATES = Rule(
    reaction=_WHEN_SET_OFF,
    time="reaction",
    pp=0,
    plan=Strike.save_disadvantage,
    needs=lambda use: None if use.targets else f"{use.user.name}'s trap is already set",
    first=lambda outcome: end_effects_of(outcome.battle, outcome.user, "shell-trap", say=False),
)
declare(
    "shell-trap",
    Rule(
        aims="self",
        harms=True,
        reaction=_WHEN_SET_OFF,
        instead=lambda use: _DETONATES if left_by(use.battle, use.user, "shell-trap") else None,
        on_hit=target_gets(Effect(about="when it is hit, use the move again to set it off")),
    ),
)


def _must_still_be_out(use: Use) -> str | None:
    gone = next((who for who in use.targets if who.place != "out"), None)
    return f"{gone.name} has left, and {use.move.name} comes before that: undo it first" if gone else None


_HELD_BACK = Effect(tags=("stops-switching",), traits=("trapped",))
_WEBBED = Effect(holds_status="restrained", repeat_save=("str", "start"), tags=("binding",))
declare("pursuit", Rule(answers_switch="out"))
declare("block", Rule(answers_switch="out", needs=_must_still_be_out, on_hit=target_gets(_HELD_BACK, THIS_TURN)))
declare("stealth-rock spikes", Rule(answers_switch="in"))
declare("sticky-web", Rule(answers_switch="in", on_hit=target_gets(_WEBBED)))
declare(
    "toxic-spikes",
    Rule(
        answers_switch="in",
        on_failed_save=only_if(lambda outcome: (outcome.margin or 0) > -5, target_is("poisoned")),
        on_bad_fail=target_is("badly-poisoned"),
    ),
)
