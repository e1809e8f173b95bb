"""Moves that see past a target's immunities, and its AC."""

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.ending import end_effects
from rules.poke5e.engine.effects.carried import as_active
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.memos import Picked, as_saved
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.engine.planning.shape import gifts_of
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.vocabulary.granting import for_user
from rules.poke5e.vocabulary.stat_changes import remove_figures, stat_changes

_SEEING_TYPES = ("ghost", "normal", "fighting")


def _sees_through(me: Active, strike: Strike) -> None:
    if strike.harm and strike.type in _SEEING_TYPES:
        strike.harm.ignore_type_immunity()


def _sees_through_once(me: Active, strike: Strike) -> None:
    if strike.type in _SEEING_TYPES:
        me.spend(strike)
        _sees_through(me, strike)


declare(
    "foresight",
    for_user(Effect(on.basis(_sees_through_once), about="its next Ghost, Normal or Fighting move ignores immunity")),
)


def _raises_own_ac(use: Use) -> bool:
    is_a_target = any(who.key == use.user.key for who in use.targets)
    gifts = gifts_of(rule_for(use.move))
    state = EffectState(level=use.level, fresh=True, memo=as_saved(Picked(use.asked.pick)))
    own = (as_active(use.battle, use.user, one.effect.id, state) for one in gifts if one.side == "user" or is_a_target)
    return not use.damaging and any(me.figure(me.effect.ac) > 0 for me in own)


def _no_raising_ac(me: Active, use: Use) -> str | None:
    return f"is under {me.name}, and cannot raise its AC" if _raises_own_ac(use) else None


def _is_own_ac_boost(me: Active) -> bool:
    return me.kind == "move" and me.state.by == me.who.key and me.changes().get("ac", 0) > 0


def _end_ac_boosts(me: Active) -> None:
    end_effects(me.battle, me.who, _is_own_ac_boost)


_SNIFFED_OUT = Effect(
    on.forbids(_no_raising_ac)
    | on.receiving(lambda me, new: ("ac",) if _is_own_ac_boost(new) else None)
    | on.gain(_end_ac_boosts),
    about="cannot raise its AC",
)
_SLEUTHING = Effect(on.basis(_sees_through), about="its Ghost, Normal and Fighting moves ignore immunity")
declare(
    "odor-sleuth",
    Rule(
        on_hit=target_gets(_SNIFFED_OUT),
        then=user_gets(lasting("odor-sleuth.user", _SLEUTHING)),
        gist="cannot raise its AC; nothing is immune to its user's Ghost, Normal or Fighting",
    ),
)


def _reset_ac(outcome: Outcome) -> None:
    for me in stat_changes(outcome.battle, outcome.target):
        if "ac" in me.changes() and "form" not in me.effect.tags:
            remove_figures(me, ("ac",))


def _exposed(me: Active, harm: Harm) -> None:
    if {"dark", "ghost"} & set(harm.types):
        harm.ignore_type_immunity()


_EXPOSED = Effect(on.matchup(_exposed), about="no immunity by type, if Dark or Ghost")
declare("miracle-eye", Rule(on_failed_save=(_reset_ac, target_gets(_EXPOSED))))
