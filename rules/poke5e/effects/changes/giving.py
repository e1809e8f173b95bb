"""Giving a row an effect, and for how long."""

from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.ending import bearing, borne_by, copies_on, store
from rules.poke5e.effects.changes.statuses import inflict
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.registry import does_nothing
from rules.poke5e.effects.sheets import Borne, Fighter, Moment, first_copy, further_copy, origin_of
from rules.poke5e.effects.wording import described


class Lasts(Struct, frozen=True):
    rounds: int | None = None
    at: Moment = "end"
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


def timed(borne: Borne, lasts: Lasts) -> Borne:
    return replace(
        borne,
        rounds=lasts.rounds,
        counts_at=lasts.at,
        timed_by=borne.by if lasts.by_source else None,
        fresh=bool(lasts.rounds) and lasts.at == "end" and not lasts.counts_this_turn,
        passing=lasts.passing,
    )


def _received(new: Active, shields: list[Active]) -> Active | None:
    """Let the bearer's other effects block a new one, or turn it round."""
    for me in shields:
        verdict = me.effect.receiving(me, new) if me.effect.receiving else None
        if isinstance(verdict, tuple) and verdict:
            new = borne_by(new.battle, new.who, new.id, replace(new.borne, spared=(*new.borne.spared, *verdict)))
            if not does_nothing(new.effect):
                new.play.say(f"{me.name} keeps {new.name} from changing {new.who.name}'s figures.")
                continue
            verdict = "block"
        if verdict == "block":
            new.play.say(f"{me.name} keeps {new.name} off {new.who.name}.")
            return None
        if verdict == "invert":
            new = replace(new, borne=replace(new.borne, inverted=not new.borne.inverted))
    return new


def _say_gained(me: Active) -> None:
    if me.borne.passing:
        return
    if me.effect.holds_status:  # The status has been announced, but not what ends it or what else it does.
        if rest := described(replace(me, effect=replace(me.effect, holds_status=""))):
            me.play.say(f"{me.who.name} has {me.name}{rest}.")
        return
    stacks = f" ×{me.borne.stacks}" if me.borne.stacks > 1 else ""
    source = me.source
    told = source is not None and source.key != me.who.key
    players = public("{} is under {}'s {}.", me.who, source, me.name) if source and told else ()
    me.play.say(f"{me.who.name} has {me.name}{stacks}{described(me)}.", players)


def _kept_apart_by(me: Active) -> object:
    """Stacks that count the other way are never added to the rest, and each row that concentrates holds its own."""
    effect, borne = me.effect, me.borne
    own = borne.inverted if effect.most_stacks > 1 else borne.concentration and borne.by
    return effect.apart and effect.apart(me), own


def _id_on_its_bearer(new: Active) -> str:
    """That of the copy which it renews, or else one that is free."""
    copies = {me.id: me for me in copies_on(new.battle, new.who, new.id)}
    renewed = next((id for id, me in copies.items() if _kept_apart_by(me) == _kept_apart_by(new)), None)
    ids = (further_copy(new.id, number) if number > 1 else new.id for number in count(1))
    return renewed or next(id for id in ids if id not in copies)


def place(battle: Battle, who: Combatant, id: str, borne: Borne, shields: list[Active] | None = None) -> bool:
    """Put an effect on a row, and return whether it took. A new stack restarts the duration."""
    play, who = battle.play, battle.play.now(who)
    if who.fainted:
        return False
    shields = active_on(battle, who) if shields is None else shields
    new = _received(borne_by(battle, who, first_copy(id), borne), shields)
    if new is None:
        return False
    held = new.effect.holds_status
    pierced = {me.id for me in active_on(battle, who)} - {me.id for me in shields}
    if held and not who.has(held) and not inflict(battle, who, held, new.source, pierced=pierced):
        return False
    id = _id_on_its_bearer(new)
    old = bearing(battle, who, id)
    if old and (new.effect.types or new.effect.replaces_ability):  # The latest of these counts, so it goes last.
        store(play, who, id, None)
    stacks = min(borne.stacks + (old.borne.stacks if old else 0), max(new.effect.most_stacks, borne.stacks))
    store(play, who, id, replace(new.borne, stacks=stacks))
    if borne.concentration and new.source:
        Fighter.edit(play, new.source, concentrating=origin_of(id))
    me = bearing(battle, who, id)
    assert me
    _say_gained(me)
    if me.effect.on_gain:
        me.effect.on_gain(me)
    for other in active_on(battle, play.now(who)):
        if other.effect.on_effect and other.id != id:
            other.effect.on_effect(other, new)
    return True


def give(me: Active, who: Combatant, effect: Effect, lasts: Lasts = THE_FIGHT, **remembered: Any) -> bool:
    """Have one effect give another, which `lasting` has named. `remembered` are fields of `Borne`."""
    source = me.borne.by if me.kind == "move" else me.owner.key
    borne = Borne(by=source, level=me.level, power=me.borne.power, dc=me.borne.dc)
    id = effect.id_from(me.origin)
    return place(me.battle, who, id, timed(replace(borne, **remembered), lasts))
