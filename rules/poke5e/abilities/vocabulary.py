"""Conditions and effects that abilities of several classes share."""

from collections.abc import Callable
from typing import TypeVar

from rules.common.turns.spent import spent
from rules.game.play import Play
from rules.model.measures import in_feet
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Area, Range
from rules.poke5e.engine.changes.statuses import is_lasting
from rules.poke5e.engine.effects.active import has_tag
from rules.poke5e.engine.effects.census import has_ability, is_present
from rules.poke5e.engine.effects.effect import Active, Effect, Tag
from rules.poke5e.engine.effects.figures import are_allies, modifier
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Feature, Reaction, Uses
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.sheet import Stats, score_modifier
from rules.poke5e.vocabulary.plans import Holds
from rules.poke5e.vocabulary.reactions import when

T = TypeVar("T")
Change = Callable[[Active, Strike], object]

SHORT_REST, LONG_REST = Uses(1, "short"), Uses(1, "long")
SUMMONED_ROUNDS = 5  # Of a weather or a terrain that an ability brings.

INNATE: Tag = "innate"
FORM: Tag = "form"
OWN_FORM = (FORM, INNATE)
GUARD: Tag = "guard"
BREAKS_GUARDS: Tag = "breaks-guards"
UNBREAKABLE: Tag = "unbreakable"

EAGER = lasting("*.eager", Effect(attack_edge="advantage", spent_by="attack"))


def only(holds: Callable[[T], object], change: Callable[[T], object]) -> Callable[[Active, T], None]:
    """Change a strike, some damage or a test, if it is of the right kind."""

    def hook(me: Active, it: T) -> None:
        if holds(it):
            change(it)

    return hook


def of_type(*types: str) -> Holds:
    return lambda strike: strike.type in types


def adds_pb(holds: Holds) -> Change:
    return lambda me, strike: strike.add_damage(me.pb if holds(strike) else 0)


def once(holds: Holds, change: Callable[[Strike], object]) -> Change:
    """For a lasting effect that waits for the right move, and is used up by it."""

    def attacking(me: Active, strike: Strike) -> None:
        if holds(strike):
            me.spend(strike)
            change(strike)

    return attacking


def partly(sentence: str, effect: Effect, arises: Holds = lambda strike: False) -> Feature:
    """An ability of which something is the GM's, and the strikes at which that must be said."""
    return Feature(effect=effect, manual=sentence, manual_when=lambda me, strike: arises(strike))


def attacks_that_hit(outcome: Outcome) -> int:
    """A chain is one attack, however many its hits."""
    return min(len(outcome.naturals), outcome.hits) if outcome.hit else 0


def is_direct(use: Use) -> bool:
    """Whether a move is aimed at creatures, and not at an area."""
    return use.move.attack or not (use.move.area or use.move.is_self_range or len(use.targets) > 1)


def powered_by(strike: Strike, *abilities: str) -> bool:
    """Whether one of these scores gives the move its MOVE, or ties for it."""
    options = (one for one in strike.move.power or () if one in abilities)
    return any(modifier(strike.battle, strike.use.need, strike.user, one) >= strike.power for one in options)


def own_score(who: Combatant, name: str) -> int:
    return Stats.of(who).scores.get(name, 10)


def times_modifier(name: str) -> Callable[[Play, Combatant], int]:
    """For uses that go by a modifier. There is always one."""
    return lambda play, who: max(score_modifier(own_score(who, name)), 1)


def raised_to_22(by: int, *names: str) -> dict[str, Callable[[Active], int]]:
    def rise(name: str) -> Callable[[Active], int]:
        return lambda me: min(by, max(22 - own_score(me.who, name), 0))

    return {name: rise(name) for name in names}


def guarding(happened: Callable[[Outcome], object], allies: bool = False) -> Reaction:
    """It comes before the move, unless that move ignores abilities."""
    return when(
        lambda outcome: happened(outcome) and not has_tag(outcome.battle, outcome.strike.user, BREAKS_GUARDS),
        before=True,
        allies=allies,
    )


def opponents(battle: Battle, of: Combatant) -> list[Combatant]:
    """The Pokémon of other sides that it can see."""
    table = battle.play.table
    rows = (who for who in table.out if not who.fainted and not who.is_trainer and table.is_seen(who))
    return [who for who in rows if not are_allies(who, of)]


def holders(battle: Battle, *ids: str) -> list[Combatant]:
    """Those who are in the fight with any of these abilities."""
    return [who for who in battle.play.table.out if is_present(who) and has_ability(battle.play, who, *ids)]


def is_hostile(user: Combatant, target: Combatant) -> bool:
    """Whether a move was an opponent's. Ruling: a wild Pokémon that turns on another is its opponent for that."""
    return user.key != target.key and (user.side == "wild" or not are_allies(user, target))


def within(feet: int) -> Range:
    """An ability has no record to give its range, nor its area."""
    return Range("distance", in_feet(feet))


def round_itself(feet: int) -> Area:
    return Area("emanation", in_feet(feet))


def to_its_side(me: Active, who: Combatant) -> bool:
    return are_allies(me.who, who)


def to_others(me: Active, who: Combatant) -> bool:
    return who.key != me.who.key


def to_allies(me: Active, who: Combatant) -> bool:
    """Ruling: where an ability's text says only "allies", its bearer is not one."""
    return to_its_side(me, who) and to_others(me, who)


def to_opponents(me: Active, who: Combatant) -> bool:
    return not are_allies(me.who, who) and not who.is_trainer


SCREENS = ("light-screen", "reflect", "aurora-veil")


def comes_of(effect: Active, *moves: str) -> bool:
    return effect.kind == "move" and effect.origin in moves


def is_a_further_action(strike: Strike) -> bool:
    return strike.use.time == "action" and "action" in spent(strike.use.play, strike.user)


def is_non_volatile(me: Active, status: str, source: Combatant | None) -> bool:
    return is_lasting(me.battle, status)
