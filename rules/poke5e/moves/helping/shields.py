"""Moves that make their user, or its allies, harder to hit or to harm."""

from msgspec.structs import replace

from rules.dex.types import TYPES
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, target_is, user_gets
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.giving import (
    THROUGH_ITS_NEXT_TURN,
    THROUGH_USERS_NEXT_TURN,
    UNTIL_ITS_TURN,
    UNTIL_USERS_TURN,
)
from rules.poke5e.engine.effects.effect import Active, Effect, Tag, Verdict, by_level, tier
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.weather import in_scene
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.statuses.ailments import AILMENTS
from rules.poke5e.vocabulary.consequences import moves_dice
from rules.poke5e.vocabulary.effects import ABOVE_GROUND_MOVES, no_damage_from_moves
from rules.poke5e.vocabulary.granting import for_allies, for_user
from rules.poke5e.vocabulary.reactions import when_hit
from rules.poke5e.vocabulary.side_rolls import has_a_real_sum, its_sum, roll_aside
from rules.poke5e.vocabulary.stat_changes import losses_kept_off
from rules.text.words import signed

declare("minimize cotton-guard", for_user(Effect(ac=2)))
declare("defend-order", for_user(Effect(ac=by_level(1, 2, 3, 4))))
declare("barrier", for_allies(Effect(ac=2)))
declare("defense-curl", for_user(Effect(ac=4, resists=("normal",)), UNTIL_ITS_TURN))
declare("iron-defense", for_user(Effect(ac=6, resists_further=tuple(TYPES)), THROUGH_ITS_NEXT_TURN))
declare("water-sport", for_allies(Effect(resists_further=("fire",))))
declare("mud-sport", for_allies(Effect(resists_further=("electric",))))
declare("magnet-rise", for_user(ABOVE_GROUND_MOVES))
declare("safeguard", for_allies(Effect(never=AILMENTS, about="gains no status")))
declare(
    "whirlwind", Rule(on_failed_save=target_is("prone"), then=user_gets(Effect(ac=2), UNTIL_USERS_TURN), story=True)
)


def _hardness(strike: Strike) -> str:
    dice = strike.move.dice
    return f"{dice[tier(strike.use.level)] if dice else ''}{signed(strike.power)}"


def _real_hardness(outcome: Outcome) -> int:
    """Ruling: dice that its player gives count for every hit. With none, the tracker rolls them for each."""
    return roll_aside(outcome.use) if has_a_real_sum(outcome.use) else 0


class _Hardness(Memo, frozen=True):
    rolled: int = 0
    cut: str = ""  # In words.


def _cushions(me: Active, harm: Harm) -> None:
    rolled = me.recall(_Hardness).rolled
    harm.reduce(me.state.power + rolled, (0, 0) if rolled else moves_dice(me))


_HARD = lasting("harden", Effect(on.defending(_cushions), remembers=_Hardness, about="damage is cut by {cut}"))


def _harden(outcome: Outcome) -> None:
    rolled = _real_hardness(outcome)
    cut = str(rolled + outcome.strike.power) if rolled else _hardness(outcome.strike)
    target_gets(_HARD, UNTIL_ITS_TURN, memo=_Hardness(rolled, cut))(outcome)


declare(
    "harden",
    Rule(
        aims="self",
        on_hit=_harden,
        takes_sums=True,
        rolls=its_sum("Damage cut from each hit"),
        gist=lambda strike: f"damage is cut by {_hardness(strike)}",
    ),
)


def _release(me: Active, use: Use) -> None:
    if use.move.id in ("spit-up", "swallow"):
        end(me)


declare("stockpile", for_user(Effect(on.after_move(_release), ac=1, most_stacks=3)))


def _quickened(me: Active, speeds: dict[str, int]) -> dict[str, int]:
    modes = ("walking", "flying", "swimming")
    return {mode: max(feet + me.figure(20), 0) if feet and mode in modes else feet for mode, feet in speeds.items()}


def _dodges_shots(me: Active, strike: Strike) -> None:
    if strike.ranged:
        strike.add_ac(me.figure(2))


_KINETIC = Effect(
    on.speeds(_quickened) | on.attacked(_dodges_shots),
    about="+20 ft speed, +2 AC against ranged attacks",
    tags=("raising",),
)
declare("kinesis", for_user(_KINETIC))


def _screen(scope: str, *tags: Tag) -> Effect:
    def defending(me: Active, harm: Harm) -> None:
        if harm.scope == scope:
            harm.halve()

    return Effect(on.defending(defending), about=f"half damage from {scope} attacks", tags=("screen", *tags))


def _raised_in_time(scope: str) -> Rule:
    return replace(for_user(_screen(scope), UNTIL_ITS_TURN), reaction=when_hit(before=True, scope=scope))


def _needs_hail(use: Use) -> str | None:
    return None if in_scene(use.battle, "hail") else f"{use.move.name} can be used only in hail"


declare("reflect", for_allies(_screen("melee")))
declare("light-screen", for_allies(_screen("ranged", "zone")))
declare("reflect", _raised_in_time("melee"), "2018")
declare("light-screen", _raised_in_time("ranged"), "2018")
_VEIL = Effect(on.defending(lambda me, harm: harm.halve()), about="takes half damage", tags=("screen",))
declare("aurora-veil", replace(for_user(_VEIL), needs=_needs_hail))


_MAT = Effect(on.defending(no_damage_from_moves), about="takes no damage from moves", tags=("protection",))
declare("mat-block", for_allies(_MAT, THROUGH_USERS_NEXT_TURN))


def _keeps_figures_up(me: Active, new: Active) -> Verdict:
    return None if "form" in new.effect.tags else losses_kept_off(new)


_MIST = Effect(on.receiving(_keeps_figures_up), about="its stats cannot be lowered")
declare("mist", Rule(aims="one", on_hit=target_gets(_MIST)))
