"""What a use costs, and what its user remembers of it."""

from collections.abc import Sequence

from rules.common.party.bag import take_from_bag
from rules.common.turns.spent import spend
from rules.model.state import Combatant
from rules.poke5e.engine.changes.ending import bearing, spend_stack
from rules.poke5e.engine.changes.items_and_uses import (
    drop_item,
    pp_counter,
    spend_use,
    uses_left,
)
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.sheets import Fighter, Memory
from rules.poke5e.engine.planning.options import Option, pp_left
from rules.poke5e.engine.records.strike import Use
from rules.poke5e.engine.resolving.rolling import Landing
from rules.poke5e.last_level import note_taking_part
from rules.poke5e.sheet import Stats
from rules.text.words import counted


def _spend_pp(use: Use) -> None:
    play, who, move = use.play, use.play.now(use.user), use.move
    pp, left = Stats.of(who).pp, pp_left(who, move)
    if move.id in pp:
        Stats.tally(play, who, pp={**pp, move.id: max(left - use.pp, 0)})
    else:
        used, counter = Fighter.of(who).used, pp_counter(move.id)
        Fighter.edit(play, who, used={**used, counter: used.get(counter, 0) + use.pp})


def _note_used(use: Use) -> None:
    used, latest = Memory.of(use.play.now(use.user)).moves_used, use.move.id
    if used[-1:] != (latest,):
        Memory.tally(use.play, use.user, moves_used=(*[id for id in used if id != latest], latest))


def spend_uses(use: Use, uses: Uses, who: Combatant) -> None:
    play = use.play
    spend_use(use.battle, who, use.move.id, uses, uses.price(use))
    if uses.most(play, who) > 1 or uses.unit != "use":
        left = max(uses_left(play, play.now(who), use.move.id, uses), 0)
        play.say(f"{who.name if use.kind == 'talent' else 'It'} has {counted(left, uses.unit)} left.", topic="aside")


def spend_time(use: Use) -> None:
    if use.time != "free" and use.play.encounter.round:
        spend(use.play, use.user, use.time)


def pay(use: Use, what: Option) -> None:
    play, feature = use.play, what.feature
    if use.pp:
        _spend_pp(use)
    spend_time(use)
    if use.kind in ("move", "action"):
        note_taking_part(play, use.user)
    if use.kind == "move":
        _note_used(use)
    elif use.kind == "bag":
        if feature and feature.consumed:
            take_from_bag(play, use.user, use.move.id)
    elif feature and feature.consumed:
        drop_item(use.battle, use.user, use.move.id)
        Memory.tally(play, use.user, consumed=use.move.id, consumed_round=play.encounter.round)
    if feature and feature.uses:
        spend_uses(use, feature.uses, feature.uses.payer(use))


def spend_effects(use: Use, landings: Sequence[Landing]) -> None:
    made = [strike for landing in landings for strike in landing.outcome.made if strike.spends]
    for key, id, _ in {(key, id, strike.index): None for strike in made for key, id in sorted(strike.spends)}:
        if me := bearing(use.battle, use.play.table.combatants[key], id):
            spend_stack(me)


def note_in_memory(use: Use, rule: Rule) -> None:
    if use.kind != "move" or use.time == "reaction" or use.answering or "follows-up" in rule.traits:
        return  # These break no run of moves.
    _note_used(use)  # It may be another move than was paid for.
    memory, round = Memory.of(use.play.now(use.user)), use.play.encounter.round
    attacks, has_missed, attacked = [], memory.has_missed, memory.attacked
    for outcome in use.outcomes:
        attacked = attacked or outcome.strike.attack is not None or outcome.strike.damaging
        if outcome.strike.attack:
            attacks.append(outcome.struck)
            has_missed = has_missed or bool(outcome.misses)
    Memory.tally(
        use.play,
        use.user,
        last_move=use.move.id,
        has_missed=has_missed,
        last_round=round,
        last_target=use.target.key or None,
        missed=not any(attacks) if attacks else memory.missed,
        attacked=attacked,
    )
