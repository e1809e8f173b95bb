"""The usual moments for a reaction. With `before`, the move that it answers is settled again after it."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE, Lasts
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.memos import OneAttack
from rules.poke5e.engine.effects.rule import Consequence, Reaction
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.records.modifiers import Cause, Modifier
from rules.poke5e.engine.records.strike import Outcome, Strike, Use


def _is_by_a_rival(who: Combatant, outcome: Outcome) -> bool:
    """Wild Pokémon are allies, but may still turn on each other with a roll."""
    return not are_allies(who, outcome.strike.user) or outcome.strike.lands != "auto"


def when(happened: Callable[[Outcome], object], before: bool = False, allies: bool = False) -> Reaction:
    """Another's move has done this to the row, or with `allies` to any of its side."""

    def answers(who: Combatant, outcome: Outcome) -> object:
        target = outcome.strike.target
        concerned = are_allies(who, target) if allies else who.key == target.key
        return concerned and outcome.strike.user.key != who.key and happened(outcome)

    return Reaction(answers, before)


def when_hit(before: bool = False, scope: str = "", allies: bool = False) -> Reaction:
    """By an attack: any, or a "melee" or "ranged" one."""
    return when(lambda outcome: outcome.hit and scope in ("", outcome.strike.scope), before, allies)


def when_attacked(before: bool = False, scope: str = "", allies: bool = False) -> Reaction:
    """Hit or miss."""
    return when(lambda outcome: outcome.strike.attack and scope in ("", outcome.strike.scope), before, allies)


def offered_on_a_hit(reaction: Reaction) -> Reaction:
    return replace(reaction, helps=lambda who, outcome: outcome.hit)


def offered_to_rivals(reaction: Reaction) -> Reaction:
    return replace(reaction, helps=_is_by_a_rival)


def when_damaged(before: bool = False, allies: bool = False) -> Reaction:
    return when(lambda outcome: outcome.dealt, before, allies)


def when_affected(before: bool = False, allies: bool = False) -> Reaction:
    """By any damage or effect."""
    reaction = when(lambda outcome: outcome.got_through or outcome.waiting, before, allies)
    return replace(reaction, helps=lambda who, outcome: outcome.strike.damaging or _is_by_a_rival(who, outcome))


def when_another_moves(happened: Callable[[Outcome], object], before: bool = True) -> Reaction:
    """Whoever the move was for."""
    return offered_to_rivals(
        Reaction(lambda who, outcome: outcome.strike.user.key != who.key and happened(outcome), before)
    )


def answered_move(use: Use) -> str:
    """The id of the move that a reaction answers. Where the GM has judged the moment, it is its target's last."""
    return use.answering[0].move.id if use.answering else Memory.of(use.target).last_move


def defended(use: Use) -> Outcome:
    """What the answered move did to the row that a reaction is for: the one named, or else its user, or the first."""
    return next((one for one in use.answering if one.strike.target.key == use.target.key), use.answering[0])


def first_hit(outcome: Outcome) -> int:
    """Ruling: of separate attacks, a reaction to one attack answers the first that hit."""
    return outcome.hit_with[0] if outcome.hit_with else outcome.strike.index


def against_one_attack(change: Callable[[Active, Strike], object]) -> Effect:
    """It changes only the attack whose index it remembers."""
    return Effect(
        on.attacked(lambda me, strike: strike.index == me.recall(OneAttack).attack and change(me, strike)),
        remembers=OneAttack,
    )


def give_to(outcome: Outcome, who: Combatant, effect: Effect, lasts: Lasts = THIS_MOVE, **changes: object) -> None:
    """Give a named effect to a row that need not be the move's target."""
    target_gets(effect, lasts, **changes)(Outcome(replace(outcome.strike, target=who)))


def shields_the_defended(effect: Effect) -> Consequence:
    def give(outcome: Outcome) -> None:
        if outcome.use.answering:
            answered = defended(outcome.use)
            give_to(outcome, answered.strike.target, effect, memo=OneAttack(first_hit(answered)))

    return give


def narrow_hits(outcome: Outcome, more_ac: int) -> list[int]:
    """The index of each attack that so much more AC would have turned into a miss."""
    strikes = [strike for strike in outcome.made if strike.index in outcome.hit_with]
    more = Modifier(Cause("own", "reaction", ""), "ac", "add", more_ac)
    return [
        strike.index
        for strike, natural, total in zip(strikes, outcome.naturals, outcome.totals, strict=False)
        if strike.modifiers.would_count(more)
        and not strike.modifiers.of("sure hit")
        and natural < strike.critical_from
        and total < strike.total_ac + more_ac
    ]
