"""Moves that give their user something else to be hit: duplicates, or a substitute."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of
from rules.poke5e.data.move_record import Area
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.ending import bearing, spend_stack
from rules.poke5e.engine.changes.hit_points import give_temp_hp
from rules.poke5e.engine.effects.effect import Active, Effect, tier
from rules.poke5e.engine.effects.figures import is_
from rules.poke5e.engine.effects.memos import Memo, Picked
from rules.poke5e.engine.effects.registry import conditions_of, declare
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.statuses.transformations import TRANSFORMATIONS
from rules.poke5e.vocabulary.consequences import take_real_hp
from rules.poke5e.vocabulary.families import is_sound
from rules.poke5e.vocabulary.granting import for_user
from rules.poke5e.vocabulary.plans import needs_own_hp
from rules.text.words import counted, slug

# Double Team. Each stack is a duplicate.


def _is_wide(area: Area) -> bool:
    return area.width is None or area.width.feet > 5


def _can_be_fooled(me: Active, strike: Strike) -> bool:
    move, user = strike.move, strike.user
    if user.key == me.who.key or not (strike.attack or strike.save or strike.damaging):
        return False
    if (move.area and _is_wide(move.area)) or slug(user.name) == me.recall(Picked).pick:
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
        on.attacked(attacked) | on.intercepts(intercepts) | (on.struck(missed) if on_a_miss else {}),
        remembers=Picked,
        about="duplicates that may take a move for it",
    )
    rule = for_user(effect, stacks=lambda outcome: tier(outcome.use.level) + 1)
    return replace(rule, picks=_onlookers, default_pick="nobody", gist=_count_duplicates)


def _count_duplicates(strike: Strike) -> str:
    return counted(tier(strike.use.level) + 1, "duplicate")


def _onlookers(use: Use) -> list[str]:
    """`pick=` names one that sees through them though its species could not."""
    return ["nobody", *(slug(who.name) for who in use.play.table.out if who.key != use.user.key and not who.is_trainer)]


declare("double-team", _duplicates(lambda me: me.state.stacks, 6, on_a_miss=False))
declare("double-team", _duplicates(lambda me: 1, 4, on_a_miss=True), "2018")

# Substitute. The shield is its user's temporary HP.


_HARMLESS = ("invisible", *TRANSFORMATIONS)


def _shield_takes_it(me: Active, harm: Harm) -> None:
    self_inflicted = harm.source is not None and harm.source.key == me.who.key
    from_within = self_inflicted or harm.origin in (Origin.RECOIL, Origin.STATUS)
    if from_within or (harm.move and is_sound(harm.move)):
        harm.pass_temp_hp()
    else:
        harm.meet_a_shield()


def _sound_gets_through(me: Active, strike: Strike) -> None:
    if is_sound(strike.move):
        strike.pierced.add(me.id)


def _keeps_conditions_off(me: Active, status: str, source: Combatant | None) -> bool:
    harmful = status in conditions_of(me.battle.edition) and status not in _HARMLESS
    return harmful and me.now.temp_hp > 0 and (source is None or source.key != me.who.key)


class _Shield(Memo, frozen=True):
    hp: int = 0


def _quarter(who: Combatant) -> int:
    return (who.hp or 0) // 4


def _pay_for_it(outcome: Outcome) -> None:
    take_real_hp(outcome, outcome.user, _quarter(outcome.user))


def _raise_shield(me: Active) -> None:
    """Temporary HP do not add up, so the shield replaces any others."""
    give_temp_hp(me.battle, me.play.edit(me.now, temp_hp=0), me.recall(_Shield).hp)


def _can_build(use: Use) -> str | None:
    if bearing(use.battle, use.user, "substitute"):
        return f"{use.user.name} already has a substitute"
    too_few = use.user.hp is not None and not _quarter(use.user)
    return f"{use.user.name} has too few HP to make a substitute" if too_few else None


_SHIELD = Effect(
    on.matchup(_shield_takes_it)
    | on.attacked(_sound_gets_through)
    | on.refuses_status(_keeps_conditions_off)
    | on.gain(_raise_shield)
    | on.end(lambda me: me.play.edit(me.now, temp_hp=0)),
    ends_when=lambda me: not me.who.temp_hp,
    remembers=_Shield,
    about="a typeless shield, no new conditions, no healing",
    traits=("unhealable",),
)
declare(
    "substitute",
    Rule(
        aims="self",
        needs=_can_build,
        plan=needs_own_hp,
        on_hit=(_pay_for_it, user_gets(_SHIELD, memo=lambda outcome: _Shield(_quarter(outcome.strike.user)))),
        gist=lambda strike: f"turns {_quarter(strike.user)} HP into a shield",
    ),
)
