"""Moves that see past a target's immunities, and its AC."""

from rules.poke5e.battle.planning.shape import gifts_of
from rules.poke5e.effects.changes.ending import borne_by, end_effects
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.records.harm import Harm
from rules.poke5e.effects.records.strike import Outcome, Strike, Use
from rules.poke5e.effects.registry import declare
from rules.poke5e.effects.rule import Rule
from rules.poke5e.effects.sheets import Borne
from rules.poke5e.moves.rules import rule_for
from rules.poke5e.moves.vocabulary.consequences import target_gets, user_gets
from rules.poke5e.moves.vocabulary.granting import for_user
from rules.poke5e.moves.vocabulary.stat_changes import remove_figures, stat_changes

_SEEING_TYPES = ("ghost", "normal", "fighting")


def _sees_through(me: Active, strike: Strike) -> None:
    if strike.harm and strike.type in _SEEING_TYPES:
        strike.harm.ignores_immunity = True


def _sees_through_once(me: Active, strike: Strike) -> None:
    if strike.type in _SEEING_TYPES:
        me.spend(strike)
        _sees_through(me, strike)


declare(
    "foresight",
    for_user(Effect(attacking=_sees_through_once, about="its next Ghost, Normal or Fighting move ignores immunity")),
)


def _raises_own_ac(use: Use) -> bool:
    is_a_target = any(who.key == use.user.key for who in use.targets)
    gifts = gifts_of(rule_for(use.move))
    borne = Borne(level=use.level, fresh=True, word=use.asked.pick)
    own = (borne_by(use.battle, use.user, one.effect.id, borne) for one in gifts if one.side == "user" or is_a_target)
    return not use.damaging and any(me.figure(me.effect.ac) > 0 for me in own)


def _no_raising_ac(me: Active, use: Use) -> str | None:
    return f"is under {me.name}, and cannot raise its AC" if _raises_own_ac(use) else None


def _is_own_ac_boost(me: Active) -> bool:
    return me.kind == "move" and me.borne.by == me.who.key and me.changes().get("ac", 0) > 0


def _end_ac_boosts(me: Active) -> None:
    end_effects(me.battle, me.who, _is_own_ac_boost)


_SNIFFED_OUT = Effect(
    forbids=_no_raising_ac,
    receiving=lambda me, new: ("ac",) if _is_own_ac_boost(new) else None,
    on_gain=_end_ac_boosts,
    about="cannot raise its AC",
)
_SLEUTHING = Effect(attacking=_sees_through, about="its Ghost, Normal and Fighting moves ignore immunity")
declare(
    "odor-sleuth",
    Rule(
        on_hit=target_gets(_SNIFFED_OUT),
        then=user_gets(_SLEUTHING),
        gist="cannot raise its AC; nothing is immune to its user's Ghost, Normal or Fighting",
    ),
)


def _reset_ac(outcome: Outcome) -> None:
    for me in stat_changes(outcome.battle, outcome.target):
        if "ac" in me.changes() and "form" not in me.effect.tags:
            remove_figures(me, ("ac",))


def _exposed(me: Active, harm: Harm) -> None:
    if {"dark", "ghost"} & set(harm.types):
        harm.ignores_immunity = True


_EXPOSED = Effect(defending=_exposed, about="no immunity by type, if Dark or Ghost")
declare("miracle-eye", Rule(on_failed_save=(_reset_ac, target_gets(_EXPOSED))))
