"""Abilities that are set off by what their bearer has done, or by who has fallen or come out."""

from collections.abc import Callable

from rules.model.state import Combatant
from rules.poke5e.abilities.defending import LEVITATES
from rules.poke5e.abilities.held_items import UNNERVES
from rules.poke5e.abilities.vocabulary import EAGER, INNATE, is_a_further_action, is_hostile, to_allies, to_opponents
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import bearing, store
from rules.poke5e.engine.changes.giving import THIS_TURN, THROUGH_ITS_NEXT_TURN, UNTIL_ITS_TURN, give, timed
from rules.poke5e.engine.effects.effect import Active, Changes, Effect
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.sheets import EffectState, Memory
from rules.poke5e.engine.records.strike import Outcome, SoFar, Strike
from rules.poke5e.sheet import ABILITIES, Stats
from rules.poke5e.vocabulary.effects import for_the_fight


def _presses_on(what: str) -> Callable[[Active, Combatant], None]:
    def on_felling(me: Active, who: Combatant) -> None:
        if is_hostile(me.who, who):
            me.play.say(f"{me.who.name}'s {me.name}: it may {what} at once.")

    return on_felling


_CHARGES_ON = _presses_on("move 20 ft and take another action")
ability("moxie", Effect(on.felling(_presses_on("take another action"))))
ability("chilling-neigh grim-neigh", Effect(on.felling(_CHARGES_ON)))
ability("as-one", UNNERVES.plus(on.felling(_CHARGES_ON), tags=(INNATE,)))


def _if_proficient(name: str) -> Callable[[Active], int]:
    return lambda me: 2 if name in Stats.of(me.who).saves else 0


_BOOSTED = for_the_fight("*.boosted", Effect(scores={name: _if_proficient(name) for name in ABILITIES}, most_stacks=5))


def _beast_boost(me: Active, who: Combatant) -> None:
    if is_hostile(me.who, who):
        give(me, me.who, _BOOSTED)


def _soul_heart(me: Active, changes: Changes) -> None:
    for old, new in changes:
        if old.place == "out" and new.fainted and not old.fainted and to_allies(me, new):
            give(me, me.who, _BOOSTED)


ability("beast-boost", Effect(on.felling(_beast_boost)))
ability("eelevate", LEVITATES.plus(on.felling(_beast_boost)))
ability("soul-heart", Effect(on.after_line(_soul_heart)))


def _after_a_miss(strike: Strike, earlier: SoFar) -> None:
    if earlier.last_missed:
        strike.advantage()


def _analytic(me: Active, outcome: Outcome) -> None:
    if outcome.misses and outcome.made[-1].index not in outcome.hit_with:
        give(me, me.who, EAGER)


ability("analytic", Effect(on.attacking(lambda me, strike: strike.follow_on(_after_a_miss)) | on.striking(_analytic)))


def _hurried(me: Active, strike: Strike) -> None:
    if is_a_further_action(strike):
        me.spend(strike)
        strike.disadvantage()


_HURRIED = lasting("hustle", Effect(on.attacking(_hurried), about="another action, with disadvantage if it attacks"))
_HUSTLED = lasting("hustle.had", Effect(about="no further action this round"))


def _hustle(me: Active, outcome: Outcome) -> None:
    if outcome.critical and not bearing(me.battle, me.who, _HUSTLED.id):
        give(me, me.who, _HURRIED, THIS_TURN)
        store(me.play, me.who, _HUSTLED.id, timed(EffectState(), UNTIL_ITS_TURN))


ability("hustle", Effect(on.striking(_hustle)))


class _Newcomers(Memo, frozen=True):
    keys: tuple[int, ...] = ()


def _ambush(me: Active, strike: Strike) -> None:
    if strike.damaging and strike.target.key in me.recall(_Newcomers).keys:
        strike.multiply(2)


# It stands on the watcher, with the newcomers' keys, so that nothing on their rows gives the ability away.
_WATCHING = lasting(
    "stakeout",
    Effect(on.attacking(_ambush), remembers=_Newcomers, about="double damage to whoever was just switched in"),
)


def _stakeout(me: Active, changes: Changes) -> None:
    """It remembers who was called back, since the replacement may come in a later line."""
    for old, new in changes:
        if old.place == "out" and new.place == "benched" and not old.fainted and to_opponents(me, new):
            Memory.tally(me.play, me.who, tried={**Memory.of(me.now).tried, f"stakeout {old.owner}": old.key})
    for old, new in changes:
        tried = dict(Memory.of(me.now).tried)
        if old.place == "benched" and new.place == "out" and (recalled := tried.pop(f"stakeout {new.owner}", None)):
            Memory.tally(me.play, me.who, tried=tried)
            if recalled == new.key:
                continue
            watching = bearing(me.battle, me.who, _WATCHING.id)
            earlier = watching.recall(_Newcomers).keys if watching and watching.state.fresh else ()
            give(me, me.who, _WATCHING, THROUGH_ITS_NEXT_TURN, memo=_Newcomers((*earlier, new.key)))


ability("stakeout", Effect(on.after_line(_stakeout)))
