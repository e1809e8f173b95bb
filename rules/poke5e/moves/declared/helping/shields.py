"""Moves that make their user, or its allies, harder to hit or to harm."""

import re
from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rules.dex.types import TYPES
from rules.model.state import Combatant
from rules.poke5e.effects.builtin.conditions import AILMENTS, POISONS, STATUSES
from rules.poke5e.effects.builtin.transformations import TRANSFORMATIONS
from rules.poke5e.effects.builtin.weather import in_scene
from rules.poke5e.effects.changes.ending import bearing, end, spend_stack
from rules.poke5e.effects.changes.giving import (
    THROUGH_ITS_NEXT_TURN,
    THROUGH_USERS_NEXT_TURN,
    UNTIL_ITS_TURN,
    UNTIL_USERS_TURN,
)
from rules.poke5e.effects.changes.hurting import give_temp_hp
from rules.poke5e.effects.effect import Active, Effect, Tag, Verdict, by_level, tier
from rules.poke5e.effects.figures import is_
from rules.poke5e.effects.records.harm import Harm
from rules.poke5e.effects.records.strike import Outcome, Strike, Use
from rules.poke5e.effects.registry import declare, lasting
from rules.poke5e.effects.rule import Rule
from rules.poke5e.growth.species.lineage import block_of
from rules.poke5e.moves.vocabulary.consequences import moves_dice, take_real_hp, target_gets, target_is, user_gets
from rules.poke5e.moves.vocabulary.effects import no_damage_from_moves
from rules.poke5e.moves.vocabulary.families import is_sound
from rules.poke5e.moves.vocabulary.granting import for_allies, for_user
from rules.poke5e.moves.vocabulary.plans import needs_own_hp
from rules.poke5e.moves.vocabulary.reactions import when_hit
from rules.poke5e.moves.vocabulary.side_rolls import roll_aside
from rules.text.words import counted, signed, slug

declare("minimize cotton-guard", for_user(Effect(ac=2)))
declare("defend-order", for_user(Effect(ac=by_level(1, 2, 3, 4))))
declare("barrier", for_allies(Effect(ac=2)))
declare("defense-curl", for_user(Effect(ac=4, resists=("normal",)), UNTIL_ITS_TURN))
declare("iron-defense", for_user(Effect(ac=6, resists_further=tuple(TYPES)), THROUGH_ITS_NEXT_TURN))
declare("water-sport", for_allies(Effect(resists_further=("fire",))))
declare("mud-sport", for_allies(Effect(resists_further=("electric",))))
declare("magnet-rise", for_user(Effect(raised=True, immune_to=("ground",))))
declare("safeguard", for_allies(Effect(never=AILMENTS, about="gains no status")))
declare(
    "whirlwind", Rule(on_failed_save=target_is("prone"), then=user_gets(Effect(ac=2), UNTIL_USERS_TURN), story=True)
)


def _hardness(strike: Strike) -> str:
    dice = strike.move.dice
    return f"{dice[tier(strike.use.level)] if dice else ''}{signed(strike.power)}"


def _real_hardness(outcome: Outcome) -> int:
    """Ruling: dice that its player gives count for every hit. With none, the tracker rolls them for each."""
    return roll_aside(outcome.use) if outcome.use.play.dice.left("damage") else 0


def _cushions(me: Active, harm: Harm) -> None:
    harm.reduce(me.borne.power + me.borne.number, (0, 0) if me.borne.number else moves_dice(me))


_HARD = lasting("harden", Effect(defending=_cushions, about="damage is cut by {word}"))


def _harden(outcome: Outcome) -> None:
    rolled = _real_hardness(outcome)
    word = str(rolled + outcome.strike.power) if rolled else _hardness(outcome.strike)
    target_gets(_HARD, UNTIL_ITS_TURN, number=rolled, word=word)(outcome)


declare(
    "harden",
    Rule(aims="self", on_hit=_harden, takes_sums=True, gist=lambda strike: f"damage is cut by {_hardness(strike)}"),
)


def _release(me: Active, use: Use) -> None:
    if use.move.id in ("spit-up", "swallow"):
        end(me)


declare("stockpile", for_user(Effect(ac=1, most_stacks=3, after_move=_release)))


def _quickened(me: Active, speeds: dict[str, int]) -> dict[str, int]:
    modes = ("walking", "flying", "swimming")
    return {mode: feet + 20 if feet and mode in modes else feet for mode, feet in speeds.items()}


def _dodges_shots(me: Active, strike: Strike) -> None:
    if strike.ranged:
        strike.add_ac(2)


_KINETIC = Effect(base_speeds=_quickened, attacked=_dodges_shots, about="+20 ft speed, +2 AC against ranged attacks")
declare("kinesis", for_user(_KINETIC))


def _screen(scope: str, *tags: Tag) -> Effect:
    def defending(me: Active, harm: Harm) -> None:
        if harm.scope == scope:
            harm.halve()

    return Effect(defending=defending, about=f"half damage from {scope} attacks", tags=("screen", *tags))


def _raised_in_time(scope: str) -> Rule:
    return replace(for_user(_screen(scope), UNTIL_ITS_TURN), reaction=when_hit(before=True, scope=scope))


def _needs_hail(use: Use) -> str | None:
    return None if in_scene(use.battle, "hail") else f"{use.move.name} can be used only in hail"


declare("reflect", for_allies(_screen("melee")))
declare("light-screen", for_allies(_screen("ranged", "zone")))
declare("reflect", _raised_in_time("melee"), "2018")
declare("light-screen", _raised_in_time("ranged"), "2018")
_VEIL = Effect(defending=lambda me, harm: harm.halve(), about="takes half damage", tags=("screen",))
declare("aurora-veil", replace(for_user(_VEIL), needs=_needs_hail))


_MAT = Effect(defending=no_damage_from_moves, about="takes no damage from moves", tags=("protection",))
declare("mat-block", for_allies(_MAT, THROUGH_USERS_NEXT_TURN))


def _keeps_figures_up(me: Active, new: Active) -> Verdict:
    if "lowering" in new.effect.tags:
        return "block"
    if "form" in new.effect.tags:
        return None
    return new.lowered()


_MIST = Effect(receiving=_keeps_figures_up, about="its stats cannot be lowered")
declare("mist", Rule(aims="one", on_hit=target_gets(_MIST)))

# Double Team. Each stack is a duplicate.

_NARROW_LINE = re.compile(r"(?i)\b5[ -]?(feet|foot|ft\.?) wide")


def _can_be_fooled(me: Active, strike: Strike) -> bool:
    move, user = strike.move, strike.user
    if user.key == me.who.key or not (strike.attack or strike.save or strike.damaging):
        return False
    if (move.area and not _NARROW_LINE.search(move.text)) or slug(user.name) == me.borne.word:
        return False
    block = block_of(me.play, user.species)
    senses = block.senses if block else ()
    if me.battle.edition.year == "2018":
        return not ("truesight" in senses or is_(me.battle, me.who, "grappled") or me.who.has("restrained"))
    return not ("truesight" in senses or "blindsight" in senses or is_(me.battle, user, "blinded"))


def _duplicates(dice: Callable[[Active], int], sides: int, on_a_miss: bool) -> Rule:
    """A duplicate takes the move if any of the dice shows its upper half."""

    def attacked(me: Active, strike: Strike) -> None:
        if _can_be_fooled(me, strike):
            strike.gets_past *= Fraction(1, 2) ** dice(me)

    def intercepts(me: Active, strike: Strike) -> None:
        if _can_be_fooled(me, strike):
            shown = [me.rolls(sides // 2 + 1, sides) for _ in range(dice(me))]
            if any(shown):
                strike.block("a duplicate takes it, and is gone")
                spend_stack(me)

    def missed(me: Active, outcome: Outcome) -> None:
        strike = outcome.strike
        untouched = not (outcome.struck or outcome.dealt or strike.blocked or outcome.waiting)
        if untouched and _can_be_fooled(me, strike) and me.rolls(sides // 2 + 1, sides):
            me.play.say(f"One of {me.who.name}'s duplicates is gone.")
            spend_stack(me)

    effect = Effect(
        attacked=attacked,
        intercepts=intercepts,
        when_struck=missed if on_a_miss else None,
        about="duplicates that may take a move for it",
    )
    rule = for_user(effect, stacks=lambda outcome: tier(outcome.use.level) + 1)
    return replace(rule, picks=_onlookers, default_pick="nobody", gist=_count_duplicates)


def _count_duplicates(strike: Strike) -> str:
    return counted(tier(strike.use.level) + 1, "duplicate")


def _onlookers(use: Use) -> list[str]:
    """`pick=` names one that sees through them though its species could not."""
    return ["nobody", *(slug(who.name) for who in use.play.table.out if who.key != use.user.key and not who.is_trainer)]


declare("double-team", _duplicates(lambda me: me.borne.stacks, 6, on_a_miss=False))
declare("double-team", _duplicates(lambda me: 1, 4, on_a_miss=True), "2018")

# Substitute. The shield is its user's temporary HP.


def _shield_takes_it(me: Active, harm: Harm) -> None:
    self_inflicted = harm.source is not None and harm.source.key == me.who.key
    from_within = self_inflicted or harm.reason in ("recoil", "burned", "confused", *POISONS)
    if from_within or (harm.move and is_sound(harm.move)):
        harm.past_temp_hp = True
    else:
        harm.types = ()


def _sound_gets_through(me: Active, strike: Strike) -> None:
    if is_sound(strike.move):
        strike.pierced = (*strike.pierced, me.id)


def _keeps_conditions_off(me: Active, status: str, source: Combatant | None) -> bool:
    harmful = status in STATUSES and status not in ("invisible", *TRANSFORMATIONS)
    return harmful and me.now.temp_hp > 0 and (source is None or source.key != me.who.key)


def _quarter(who: Combatant) -> int:
    return (who.hp or 0) // 4


def _pay_for_it(outcome: Outcome) -> None:
    take_real_hp(outcome, outcome.user, _quarter(outcome.user))


def _raise_shield(me: Active) -> None:
    """Temporary HP do not add up, so the shield replaces any others."""
    give_temp_hp(me.battle, me.play.edit(me.now, temp_hp=0), me.borne.number)


def _can_build(use: Use) -> str | None:
    if bearing(use.battle, use.user, "substitute"):
        return f"{use.user.name} already has a substitute"
    too_few = use.user.hp is not None and not _quarter(use.user)
    return f"{use.user.name} has too few HP to make a substitute" if too_few else None


_SHIELD = Effect(
    defending=_shield_takes_it,
    attacked=_sound_gets_through,
    refuses_status=_keeps_conditions_off,
    stops_healing=True,
    on_gain=_raise_shield,
    ends_when=lambda me: not me.who.temp_hp,
    on_end=lambda me: me.play.edit(me.now, temp_hp=0),
    about="a typeless shield, no new conditions, no healing",
)
declare(
    "substitute",
    Rule(
        aims="self",
        needs=_can_build,
        plan=needs_own_hp,
        on_hit=(_pay_for_it, user_gets(_SHIELD, number=lambda outcome: _quarter(outcome.strike.user))),
        gist=lambda strike: f"turns {_quarter(strike.user)} HP into a shield",
    ),
)
