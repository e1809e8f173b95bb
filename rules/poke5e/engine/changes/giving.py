"""Giving a row an effect, and for how long."""

from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import bearing, copies_on, store
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.carried import as_active
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.memos import Memo, as_saved
from rules.poke5e.engine.effects.registry import does_nothing
from rules.poke5e.engine.effects.sheets import EffectState, Fighter, TurnEnd, first_copy, further_copy, origin_of
from rules.poke5e.engine.effects.wording import described
from rules.poke5e.engine.records.battle import Battle


class Lasts(Struct, frozen=True):
    rounds: int | None = None
    at: TurnEnd = "end"
    by_source: bool = False  # It is the source's turns that count, and not the bearer's.
    counts_this_turn: bool = False
    passing: bool = False


THE_FIGHT = Lasts()
THIS_MOVE = Lasts(passing=True)
"""For a reaction: only the move that it answers."""
THIS_TURN = Lasts(1, counts_this_turn=True)
UNTIL_ITS_TURN = Lasts(1, "start")
THROUGH_ITS_NEXT_TURN = Lasts(1)
UNTIL_USERS_TURN = Lasts(1, "start", by_source=True)
THROUGH_USERS_NEXT_TURN = Lasts(1, by_source=True)


def timed(state: EffectState, lasts: Lasts) -> EffectState:
    return replace(
        state,
        rounds=lasts.rounds,
        counts_at=lasts.at,
        timed_by=state.by if lasts.by_source else None,
        fresh=bool(lasts.rounds) and lasts.at == "end" and not lasts.counts_this_turn,
        passing=lasts.passing,
    )


def _received(new: Active, shields: list[Active]) -> Active | None:
    """Let the bearer's other effects block a new one, or turn it round."""
    for me, receiving in on.receiving.handlers(shields):
        verdict = receiving(me, new)
        if isinstance(verdict, tuple) and verdict:
            new = as_active(new.battle, new.who, new.id, replace(new.state, spared=(*new.state.spared, *verdict)))
            if not does_nothing(new.effect):
                new.play.say(f"{me.name} keeps {new.name} from changing {new.who.name}'s figures.")
                continue
            verdict = "block"
        if verdict == "block":
            new.play.say(f"{me.name} keeps {new.name} off {new.who.name}.")
            return None
        if verdict == "invert":
            new = replace(new, state=replace(new.state, inverted=not new.state.inverted))
    return new


def _say_gained(me: Active) -> None:
    if me.state.passing or me.play.terse:
        return
    if me.effect.holds_status:  # The status has been announced, but not what ends it or what else it does.
        if rest := described(replace(me, effect=replace(me.effect, holds_status=""))):
            me.play.say(f"{me.who.name} has {me.name}{rest}.")
        return
    stacks = f" ×{me.state.stacks}" if me.state.stacks > 1 else ""
    source = me.source
    told = source is not None and source.key != me.who.key
    players = public("{} is under {}'s {}.", me.who, source, me.name) if source and told else ()
    me.play.say(f"{me.who.name} has {me.name}{stacks}{described(me)}.", players)


def _kept_apart_by(me: Active) -> object:
    """Stacks that count the other way are never added to the rest, and each row that concentrates holds its own."""
    effect, state = me.effect, me.state
    own = state.inverted if effect.most_stacks > 1 else state.concentration and state.by
    return effect.apart and effect.apart(me), own


def _id_on_its_bearer(new: Active) -> str:
    """That of the copy which it renews, or else one that is free."""
    copies = {me.id: me for me in copies_on(new.battle, new.who, new.id)}
    renewed = next((id for id, me in copies.items() if _kept_apart_by(me) == _kept_apart_by(new)), None)
    ids = (further_copy(new.id, number) if number > 1 else new.id for number in count(1))
    return renewed or next(id for id in ids if id not in copies)


def place(battle: Battle, who: Combatant, id: str, state: EffectState, shields: list[Active] | None = None) -> bool:
    """Put an effect on a row, and return whether it took. A new stack restarts the duration."""
    play, who = battle.play, battle.play.now(who)
    if who.fainted:
        return False
    shields = active_on(battle, who) if shields is None else shields
    new = _received(as_active(battle, who, first_copy(id), state), shields)
    if new is None:
        return False
    held = new.effect.holds_status
    pierced = {me.id for me in active_on(battle, who)} - {me.id for me in shields}
    if held and not who.has(held) and not inflict(battle, who, held, new.source, pierced=pierced):
        return False
    id = _id_on_its_bearer(new)
    old = bearing(battle, who, id)
    if old and (
        new.effect.handles(on.types) or new.effect.replaces_ability
    ):  # The latest of these counts, so it goes last.
        store(play, who, id, None)
    stacks = min(state.stacks + (old.state.stacks if old else 0), max(new.effect.most_stacks, state.stacks))
    store(play, who, id, replace(new.state, stacks=stacks))
    if state.concentration and new.source:
        Fighter.edit(play, new.source, concentrating=origin_of(id))
    me = bearing(battle, who, id)
    assert me
    _say_gained(me)
    on.gain.fire([me])
    on.received.fire((other for other in active_on(battle, play.now(who)) if other.id != id), new)
    return True


def give(
    me: Active, who: Combatant, effect: Effect, lasts: Lasts = THE_FIGHT, memo: Memo | None = None, **changes: Any
) -> bool:
    """Have one effect give another, which `lasting` has named. `changes` are to its `EffectState`."""
    source = me.state.by if me.kind == "move" else me.owner.key
    state = EffectState(by=source, level=me.level, power=me.state.power, dc=me.state.dc)
    state = replace(state, memo=as_saved(memo) if memo else {}, **changes)
    return place(me.battle, who, effect.id_from(me.origin), timed(state, lasts))
