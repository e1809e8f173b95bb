"""Moves that copy, swap, turn round or clear the changes to a Pokémon's figures."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.ending import amend, bearing, copies_on, end_effects, end_effects_of
from rules.poke5e.engine.changes.giving import THROUGH_ITS_NEXT_TURN, place
from rules.poke5e.engine.changes.statuses import note_status, relieve
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.effect import FIGURES, MODIFIERS, Active, Effect, saved_figure
from rules.poke5e.engine.effects.figures import armor_class, listed_speeds, modifier, score
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike
from rules.poke5e.sheet import ABILITIES, Stats, score_modifier
from rules.poke5e.vocabulary.needs import one_other
from rules.poke5e.vocabulary.stat_changes import (
    end_copies,
    has_an_opposite,
    has_unfigured_part,
    is_only_figures,
    is_outside_force,
    is_unfigured_change,
    remove_figures,
    stat_changes,
)

_COPIED = lasting(
    "*.copied",
    replace(
        MODIFIERS, **{name: saved_figure(name) for name in FIGURES}, to_be_hit=lambda me: -saved_figure("to_be_hit")(me)
    ),
)


def _copy_to(who: Combatant, me: Active, state: EffectState) -> None:
    """Give a row an effect's figures, without whatever else that does."""
    if has_unfigured_part(me) or (is_only_figures(me) and not me.effect.ends_when):
        place(me.battle, who, me.id, state)
    else:
        figures = replace(state, figures=me.changes(), stacks=1, inverted=False, spared=(), memo={})
        place(me.battle, who, _COPIED.id_from(me.origin), figures)


def _changes(battle: Battle, who: Combatant) -> list[Active]:
    """Those of its own. What Transform gives is a form, and no change."""
    changes = (*stat_changes(battle, battle.play.now(who)), *filter(is_unfigured_change, lasting_on(battle, who)))
    return [me for me in changes if me.owner.key == who.key and "form" not in me.effect.tags]


def _stacks_short(who: Combatant, me: Active) -> int:
    """Ruling: a copy brings a row up to its model's stacks, and does not add them to its own."""
    own = copies_on(me.battle, who, me.id)
    apart = me.effect.apart or (lambda one: None)
    alike = (one for one in own if one.state.inverted == me.state.inverted and apart(one) == apart(me))
    return max(me.state.stacks - sum(one.state.stacks for one in alike), 0)


def _psych_up(outcome: Outcome) -> None:
    battle, target = outcome.battle, outcome.target
    own_weather = {me.id for me in active_on(battle, outcome.user) if me.kind == "field" and me.changes()}
    weather = [me for me in active_on(battle, target) if me.kind == "field" and me.id not in own_weather]
    copied = [*_changes(battle, target), *(me for me in weather if me.changes())]
    for me in copied:
        _copy_to(outcome.user, me, replace(me.state, concentration=False, stacks=_stacks_short(outcome.user, me)))
    if not copied:
        battle.play.say(f"{target.name} has no change to copy.")


def _heart_swap(outcome: Outcome) -> None:
    user, target = outcome.user, outcome.target
    moved = [(me, to) for who, to in ((user, target), (target, user)) for me in _changes(outcome.battle, who)]
    for me, _ in moved:
        if has_unfigured_part(me):
            end_copies(me)
        else:
            remove_figures(me, tuple(me.changes()))
    for me, to in moved:
        _copy_to(to, me, me.state)
    if not moved:
        outcome.use.play.say("Neither has a change to swap.")


def _topsy_turvy(outcome: Outcome) -> None:
    """Ruling: a doubling has no opposite."""
    changes = [me for me in _changes(outcome.battle, outcome.target) if has_an_opposite(me)]
    if not changes:
        outcome.use.play.say(f"{outcome.target.name} has no change to turn round.")
    for me in changes:
        if me.kind == "status":
            note_status(me.play, me.who, me.id, replace(me.state, inverted=not me.state.inverted))
        else:
            amend(me, inverted=not me.state.inverted)
        me.play.say(f"{me.name} now counts the other way for {me.who.name}.")


def _haze(outcome: Outcome) -> None:
    battle, who = outcome.battle, outcome.target
    by_hand = [me.id for me in stat_changes(battle, who) if me.kind == "status"]
    end_effects(battle, who, is_outside_force)
    relieve(battle, who)
    drop_statuses(battle.play, who, by_hand)


declare("psych-up", Rule(recalls="effects", needs=one_other, on_hit=_psych_up, gist="copies its stat changes"))
declare(
    "heart-swap", Rule(recalls="effects", needs=one_other, on_failed_save=_heart_swap, gist="they swap stat changes")
)
declare(
    "topsy-turvy", Rule(recalls="effects", on_failed_save=_topsy_turvy, gist="its stat changes count the other way")
)
declare("haze", Rule(recalls="effects", aims="allies", on_hit=_haze, gist="ends statuses and the effects of moves"))

# Trading figures. Each is saved as a difference from what its bearer had.

_TRADED = lasting("*.traded", MODIFIERS)


def _figure(outcome: Outcome, who: Combatant, name: str) -> int:
    who = outcome.use.play.now(who)
    if name == "ac":
        return armor_class(outcome.battle, who) or 0
    return score(outcome.battle, outcome.use.need, who, name)


def _needs_figures(strike: Strike) -> None:
    """The score that was picked, or else AC."""
    need, pick = strike.use.need, strike.use.asked.pick
    for who in (strike.user, strike.target):
        if who is not NOBODY and pick:
            need(who, pick, Stats.of(who).scores.get(pick), 10)
        if who is not NOBODY and (not pick or (who is strike.user and strike.move.id == "power-trick")):
            need(who, "ac", Stats.of(who).ac, 10)


def _undo_earlier_trade(outcome: Outcome) -> None:
    for who in (outcome.user, outcome.target):
        end_effects_of(outcome.battle, who, outcome.move.id, say=False)


def _gap(outcome: Outcome, name: str) -> int:
    """The target's figure less the user's."""
    return _figure(outcome, outcome.target, name) - _figure(outcome, outcome.user, name)


def _split(outcome: Outcome) -> None:
    name = outcome.use.asked.pick or "ac"
    user_gets(_TRADED, figures={name: _gap(outcome, name) // 2})(outcome)


def _swap_armor(outcome: Outcome) -> None:
    gap = _gap(outcome, "ac")
    user_gets(_TRADED, figures={"ac": gap})(outcome)
    target_gets(_TRADED, figures={"ac": -gap})(outcome)


def _trick(outcome: Outcome) -> None:
    name = outcome.use.asked.pick
    gap = _figure(outcome, outcome.user, name) - _figure(outcome, outcome.user, "ac")
    user_gets(_TRADED, THROUGH_ITS_NEXT_TURN, figures={"ac": gap, name: -gap})(outcome)


class _Borrowed(Memo, frozen=True):
    score: str = ""
    value: int = 10


def _borrowed_score(me: Active, strike: Strike) -> None:
    """It counts for attacks and damage, and not for a DC."""
    abilities, borrowed = strike.move.power or (), me.recall(_Borrowed)
    if borrowed.score in abilities and strike.does != "healing":
        others = (modifier(me.battle, strike.use.need, me.who, one) for one in abilities if one != borrowed.score)
        strike.set_power(max((score_modifier(borrowed.value), *others)))
        strike.ignore(lambda one: one.kind == "dc" and one.source is me)


_BORROWED = lasting(
    "power-swap", Effect(on.basis(_borrowed_score), remembers=_Borrowed, about="attacks with {score} {value}")
)


def _swap_power(outcome: Outcome) -> None:
    own, theirs = (_figure(outcome, who, outcome.use.asked.pick) for who in (outcome.user, outcome.target))
    target_gets(_BORROWED, THROUGH_ITS_NEXT_TURN, memo=_Borrowed(outcome.use.asked.pick, own))(outcome)
    user_gets(_BORROWED, THROUGH_ITS_NEXT_TURN, memo=_Borrowed(outcome.use.asked.pick, theirs))(outcome)
    if mine := bearing(outcome.battle, outcome.user, _BORROWED.id):
        amend(mine, timed_by=outcome.target.key)


def _trade(consequence: Callable[[Outcome], None], gist: str, picks: tuple[str, ...] = ()) -> Rule:
    trades = (_undo_earlier_trade, consequence)
    return Rule(needs=one_other, picks=picks, plan=_needs_figures, on_failed_save=trades, gist=gist)


declare("guard-split", _trade(_split, "its user takes their average AC"))
declare("guard-swap", _trade(_swap_armor, "they swap AC"))
declare("power-split", _trade(_split, "its user takes their average score", ("str", "dex", "wis")))
declare("power-swap", _trade(_swap_power, "they swap a score, for attacks and damage", ABILITIES))
declare(
    "power-trick",
    Rule(
        aims="self",
        picks=("str", "dex", "int", "wis", "cha"),
        plan=_needs_figures,
        on_hit=(_undo_earlier_trade, _trick),
        gist="swaps its AC with a score",
    ),
)


class _Speeds(Memo, frozen=True):
    speeds: dict[str, int] = {}


_OTHER_SPEEDS = lasting(
    "speed-swap",
    Effect(on.speeds(lambda me, speeds: me.recall(_Speeds).speeds), remembers=_Speeds, about="has the other's speeds"),
)
_SWAPS_SPEEDS = (
    user_gets(_OTHER_SPEEDS, memo=lambda outcome: _Speeds(listed_speeds(outcome.target))),
    target_gets(_OTHER_SPEEDS, memo=lambda outcome: _Speeds(listed_speeds(outcome.user))),
)
declare("speed-swap", Rule(needs=one_other, on_failed_save=_SWAPS_SPEEDS, gist="they swap speeds"))
