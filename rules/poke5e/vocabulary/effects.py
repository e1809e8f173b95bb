"""Effects, and functions for their fields, that several declarations share."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import Gives, target_gets
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.giving import THROUGH_ITS_NEXT_TURN
from rules.poke5e.engine.effects.effect import Active, Effect, by_source
from rules.poke5e.engine.effects.figures import is_
from rules.poke5e.engine.effects.memos import OfMove, OfTypes
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Charge
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.vocabulary.questions import is_stuck

NEXT_ATTACK_AT_DISADVANTAGE = Effect(attack_edge="disadvantage", spent_by="attack")
NEXT_ROLL_AT_DISADVANTAGE = Effect(attack_edge="disadvantage", targets_save_edge="advantage", spent_by="roll")
"""Its next attack has disadvantage; or, if its next move calls for a save, the targets have advantage."""
OPEN_TO_THE_NEXT_ATTACK = Effect(to_be_hit_edge="advantage", spent_by="attacked")
HELD_BY_ITS_SOURCE = Effect(ends_with_source=True, apart=by_source, tags=("stops-switching",), traits=("trapped",))
GRAPPLED = Effect(
    holds_status="grappled",
    apart=by_source,
    ends_with_source=True,
    ends_when=lambda me: me.source and is_(me.battle, me.source, "incapacitated"),
    tags=("binding",),
)


def open_to_one_side(most_stacks: int) -> Effect:
    """Its source's side has +1 a stack to hit it, and each side has its own stacks."""
    return Effect(
        to_be_hit=1, tags=("for-allies",), most_stacks=most_stacks, apart=lambda me: me.source and me.source.side
    )


def hampered_for_a_turn() -> Gives:
    """The target attacks with disadvantage until its next turn has ended."""
    return target_gets(Effect(attack_edge="disadvantage"), THROUGH_ITS_NEXT_TURN)


def _needs_to_move(use: Use) -> str | None:
    return (
        f"{use.user.name} cannot move, so it cannot begin {use.move.name}" if is_stuck(use.battle, use.user) else None
    )


def _safe_from_lingering_moves(me: Active, harm: Harm) -> None:
    if harm.origin is Origin.LINGERING:
        harm.immune()


def vanishing(where: str) -> Charge:
    """A first turn spent out of reach, such as in the "sky", "underground" or "underwater"."""
    away = Effect(on.defending(_safe_from_lingering_moves), out_of_reach=where, about="out of reach")
    return Charge(away, needed=_needs_to_move)


def open_to_ground(me: Active, harm: Harm) -> None:
    if harm.type == "ground":
        harm.ignore_type_immunity()


def by_target(me: Active) -> int | None:
    """For `apart`, in an effect that a move gives its user: one copy for each target."""
    return me.state.target


def advantage_at_its_target(me: Active, strike: Strike) -> None:
    if strike.attack and strike.target.key == me.state.target and me.spend(strike):
        strike.advantage()


def sure_second_hit(me: Active, strike: Strike) -> None:
    strike.chain = replace(strike.chain, least=max(strike.chain.least, 1))


def no_damage_from_moves(me: Active, harm: Harm) -> None:
    """It is no immunity, which would keep statuses off too."""
    if harm.move:
        harm.at_most(0)


NO_LIMIT = 99  # For `most_stacks`.


def for_the_fight(id: str, effect: Effect) -> Effect:
    """Name an effect that outlasts a recall, but not the fight."""
    return lasting(id, effect.plus(on.fight_end(lambda me: end(me, say=False)), lasts_past_fight=True))


def helps_saves(*abilities: str) -> Callable[[Active, Test], None]:
    def testing(me: Active, test: Test) -> None:
        if test.purpose == "save" and test.ability in abilities:
            test.advantage()

    return testing


def normal_moves_become(new: str) -> Effect:
    return Effect(on.move_type(lambda me, use, type: new if type == "normal" else type))


def unaffected_by(holds: Callable[[Strike], object]) -> Callable[[Active, Strike], None]:
    """Another's move of that kind does nothing at all to the bearer."""

    def attacked(me: Active, strike: Strike) -> None:
        if strike.user.key != me.who.key and holds(strike):
            strike.block(f"it has {me.name}")

    return attacked


ABOVE_GROUND_MOVES = Effect(
    on.attacked(unaffected_by(lambda strike: strike.type == "ground" and not strike.damaging)),
    immune_to=("ground",),
    raised=True,
)
"""Immune to Ground moves, and so to those that deal no damage too."""


RETYPED = Effect(on.types(lambda me, types: me.recall(OfTypes).types), remembers=OfTypes, about="is {types} type")


def move_kept(me: Active) -> str:
    """For an effect that remembers a move."""
    return me.recall(OfMove).move
