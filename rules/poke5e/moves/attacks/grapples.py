"""Attacks that hold their target, or go on hurting it."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rules.common.roster.fields import size_rank
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import OnlyIf, only_if, target_gets
from rules.poke5e.engine.changes.ending import end_effects, end_effects_of
from rules.poke5e.engine.changes.giving import THROUGH_USERS_NEXT_TURN
from rules.poke5e.engine.changes.hit_points import heals
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active, Effect, Tag, by_source
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.memos import InRound
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Consequence, Rule
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.vocabulary.consequences import comes_down, counting_this_turn, says, ticks
from rules.poke5e.vocabulary.effects import GRAPPLED
from rules.poke5e.vocabulary.escaping import escapable
from rules.poke5e.vocabulary.plans import crushes_the_healthy, hint
from rules.poke5e.vocabulary.questions import left_on

_BINDING: tuple[Tag] = ("binding",)
_HOLD = Effect(tags=_BINDING, apart=by_source, remembers=InRound)
_GRAPPLE = replace(GRAPPLED, remembers=InRound)
_ESCAPABLE = replace(_GRAPPLE, repeat_save=("str", "start"))


def _holds(effect: Effect) -> OnlyIf:
    return only_if(lambda outcome: not _is_held(outcome.use, outcome.target), target_gets(effect))


def _is_held(use: Use, who: Combatant) -> bool:
    """By this user's move, and since an earlier turn."""
    hold, round = left_on(use, who), use.play.encounter.round
    return hold is not None and (hold.recall(InRound).round < round or not round)


def _following_up(again: Rule) -> Callable[[Use], Rule | None]:
    """With no target named, it is for the one that is held."""

    def instead(use: Use) -> Rule | None:
        held = [who for who in use.targets or use.play.table.combatants.values() if _is_held(use, who)]
        if not held or len(held) < len(use.targets) or use.asked.pick == "anew":
            return None
        use.targets = use.targets or held[:1]
        return again

    return instead


_STILL_HELD = hint("Its target is still held, so it hits with no roll. For its first attack again: pick=anew.")


def _hold(on_hit: Consequence, again: Rule) -> Rule:
    again = replace(again, lands="auto", save=(), plan=_STILL_HELD)
    return Rule(
        on_hit=on_hit, instead=_following_up(again), recoil=again.recoil, picks=("usual", "anew"), default_pick="usual"
    )


def _squeeze(dice: str, recoil: Fraction = Fraction(0)) -> Rule:
    return Rule(dice=dice, time="bonus action", recoil=recoil)


def _restraint(ability: str) -> Effect:
    return replace(_HOLD, holds_status="restrained", repeat_save=(ability, "start"))


def _fits_in_its_jaws(outcome: Outcome) -> bool:
    user, target = outcome.user, outcome.target
    return not (user.size and target.size) or size_rank(target.size) - size_rank(user.size) <= 2


_LOCKS = only_if(_fits_in_its_jaws, _holds(_GRAPPLE), says("{target} is too large to be held."))
declare("bind constrict wrap", _hold(_holds(_ESCAPABLE), _squeeze("1d4")))
declare("clamp", _hold(_holds(_ESCAPABLE), _squeeze("1d6")))
declare("submission", _hold(_holds(_ESCAPABLE), _squeeze("2d6", Fraction(1, 4))))
declare("vice-grip", _hold(_holds(_ESCAPABLE), Rule()))
declare("whirlpool", _hold(_holds(_restraint("str")), Rule()))
declare("thunder-cage", _hold(_holds(_restraint("dex")), Rule()))
declare("jaw-lock", _hold(_LOCKS, _squeeze("2d6")))
declare("jaw-lock", _hold(_LOCKS, Rule()), "2018")
declare("crush-grip", Rule(plan=crushes_the_healthy, on_hit=_holds(_GRAPPLE)))
declare(
    "anchor-shot",
    Rule(on_hit=_holds(replace(_restraint("str"), tags=(*_BINDING, "stops-switching"), traits=("trapped",)))),
)


def _harmless_to_fliers(strike: Strike) -> None:
    floats = any(me.effect.raised for me in active_on(strike.battle, strike.target))
    if floats or "flying" in types_of(strike.battle, strike.target):
        strike.block("it does not fall")


def _lets_go(outcome: Outcome) -> None:
    end_effects_of(outcome.battle, outcome.target, "sky-drop")


_DROP = Rule(
    lands="auto",
    save=(),
    pp=0,
    concentration=False,
    plan=_harmless_to_fliers,
    on_hit=comes_down("target", "comes down to the ground"),
    then=_lets_go,
)
declare(
    "sky-drop",
    Rule(
        does="",
        harms=True,
        instead=_following_up(_DROP),
        on_hit=target_gets(escapable(_GRAPPLE, "str"), THROUGH_USERS_NEXT_TURN),
    ),
)


def _lingers(type: str, sides: int) -> Rule:
    about = f"1d{sides} {type} as its turn ends"
    return Rule(on_hit=target_gets(Effect(on.turn_end(ticks(type, (1, sides))), about=about), counting_this_turn))


declare("fire-spin", _lingers("fire", 6))
declare("fire-spin", _lingers("fire", 8), "2018")
declare("infestation", _lingers("bug", 6))
declare("infestation", _lingers("bug", 8), "2018")


def _fed_by_the_seed(me: Active) -> Combatant | None:
    """The one that planted it, or else whoever is out for its trainer."""
    planter = me.source
    trainer = me.play.table.get(planter.owner) if planter else None
    rows = (planter, *(me.play.table.team(trainer) if trainer else ()))
    return next((who for who in rows if is_present(who)), None)


def _leeches(me: Active) -> None:
    dealt = ticks("grass")(me)
    if dealt > 1 and (fed := _fed_by_the_seed(me)):
        heals(me, fed, dealt // 2)


def _not_on_grass(strike: Strike) -> None:
    if "grass" in types_of(strike.battle, strike.target):
        strike.block("it is Grass type")


def _withers_elsewhere(outcome: Outcome) -> None:
    for who in outcome.use.play.table.out:
        if who.key != outcome.target.key:
            end_effects(outcome.battle, who, lambda me: me.origin == "leech-seed" and me.state.by == outcome.user.key)


_SEED = Effect(on.turn_end(_leeches), tags=_BINDING, about="drained as its turn ends")
declare("leech-seed", Rule(does="", harms=True, plan=_not_on_grass, on_hit=(_withers_elsewhere, target_gets(_SEED))))
