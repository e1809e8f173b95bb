"""How far a row moves in 5e, and what a fall does to it."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from msgspec import Struct

from rules.game.play import Play
from rules.game.travel import Fall, Hindrance, Speed, Travel
from rules.grammar.proposals import Proposal, propose
from rules.model.measures import in_feet
from rules.model.state import Combatant
from rules.poke5e.engine.changes.damage import deal, hurt
from rules.poke5e.engine.changes.ending import end_effects
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.effects.active import active_on, giving_trait
from rules.poke5e.engine.effects.figures import (
    WINGS,
    cannot_move,
    has_wings,
    own_speeds,
    speeds,
    what_brings_down,
    what_slows,
    what_takes_flight,
)
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.text.refusal import Refusal
from rules.text.words import counted, listed

FEET_A_DIE, FALL_DIE, MOST_FALL_DICE = 10, 6, 20
_WHOLE, _HALF = Fraction(1), Fraction(1, 2)
_SPEEDS = {
    "overland": (("walking", _WHOLE), *((name, _WHOLE) for name in (*WINGS, "burrowing", "swimming"))),
    "sky": (("flying", _WHOLE), ("hover", _WHOLE)),
    "levitate": (("hover", _WHOLE), ("flying", _WHOLE)),
    "burrow": (("burrowing", _WHOLE),),
    "swim": (("swimming", _WHOLE), ("walking", _HALF)),
}
"""A mode goes by the first of these that the row has. Ruling: one that cannot walk crosses the ground as it can."""


def _speed(play: Play, who: Combatant, mode: str) -> Speed | None:
    battle = battle_of(play)
    known = speeds(battle, who)
    if not known or mode not in _SPEEDS:
        return None
    usable = [(name, share) for name, share in _SPEEDS[mode] if name in known]
    if not usable:
        return Speed(in_feet(0), (f"no {'flying' if mode == 'levitate' else _SPEEDS[mode][0][0]} speed",))
    name, share = usable[0]
    terms = [f"{name} {known[name]} ft", *["halved to swim"] * (share != _WHOLE)]
    dashes = sum(me.state.stacks for me in active_on(battle, who) if "dash" in me.effect.tags)
    if dashes:
        terms.append("Dash" if dashes == 1 else f"Dash ×{dashes}")
    return Speed(in_feet(int(known[name] * share) * (1 + dashes)), tuple(terms))


def rises(play: Play, who: Combatant) -> Proposal | None:
    """Return the line by which one that is prone stands up, unless something keeps it down."""
    prone, battle = who.status("prone"), battle_of(play)
    if prone is None or prone.rounds or prone.until or _what_holds(battle, who):
        return None
    effects = (me.effect for me in active_on(battle, who))
    is_kept_down = any(one.holds_status == prone.id or "helpless" in one.traits for one in effects)
    return None if is_kept_down else propose("cure", [who], prone.id)


def _what_holds(battle: Battle, who: Combatant) -> str | None:
    if rooted := giving_trait(battle, who, "rooted"):
        return rooted.name
    return what_slows(battle, who) if cannot_move(battle, who) else None


def _on_move(play: Play, who: Combatant) -> None:
    end_effects(battle_of(play), who, lambda me: "downed" in me.effect.traits)


class Fell(Struct, frozen=True):
    dealt: int


def _hurt_by(battle: Battle, fall: Fall) -> list[Combatant]:
    """A hoverer takes nothing, and a Pokémon that has fainted has no more to lose."""
    return [who for who in fall.rows if "hover" not in own_speeds(battle, who) and (who.is_trainer or not who.fainted)]


def _dice(fall: Fall) -> int:
    return min(int(fall.height.feet // FEET_A_DIE), MOST_FALL_DICE)


def _need_possible(falls: Sequence[Fall], sums: Sequence[int]) -> None:
    each = [f"{_dice(fall)}d{FALL_DIE}" for fall in falls]
    if len(sums) != len(falls):
        raise Refusal(f"That needs {counted(len(falls), 'sum')}, for {listed(each)}: give one a fall with damage=.")
    for fall, dice, total in zip(falls, each, sums, strict=True):
        if not _dice(fall) <= total <= _dice(fall) * FALL_DIE:
            raise Refusal(f"{dice}, for {in_feet(fall.height.feet)}, cannot make {total}: damage= is the dice's sum.")


def _strike_the_ground(battle: Battle, who: Combatant, amount: int) -> int:
    """A trainer who is down takes it too, since it counts against their death saves."""
    dealt = (deal if who.hp == 0 else hurt)(battle, Harm(Origin.FALL, who, ""), amount, "the fall")
    if (dealt or who.hp is None) and not who.has("prone"):
        inflict(battle, who, "prone")
    battle.hand_over(who)
    return dealt


def _crash(play: Play, falls: Sequence[Fall], sums: Sequence[int]) -> None:
    battle = battle_of(play)
    for who in (who for fall in falls if _dice(fall) for who in fall.rows if "hover" in own_speeds(battle, who)):
        play.say(f"{who.name} hovers, and takes nothing.")
    harmful = [fall for fall in falls if _dice(fall) and _hurt_by(battle, fall)]
    if sums and harmful:
        _need_possible(harmful, sums)
    elif sums:
        play.say(f"No roll was needed for {', '.join(map(str, sums))}.", topic="aside")
    play.forecast = "; ".join(
        f"A fall of {in_feet(fall.height.feet)}: {_dice(fall)}d{FALL_DIE} and prone "
        f"for {listed(who.name for who in _hurt_by(battle, fall))}"
        for fall in harmful
    )
    dealt = 0
    for index, fall in enumerate(harmful):
        count, first = _dice(fall), fall.rows[0]
        total = sums[index] if sums else battle.roll(f"fall {first.key}", count, FALL_DIE, None)
        play.say(f"The fall: {total} on {count}d{FALL_DIE}.", topic="working")
        dealt += sum(_strike_the_ground(battle, play.now(who), total) for who in _hurt_by(battle, fall))
    play.report(Fell(dealt))


def _asking(question: Callable[[Battle, Combatant], str | None]) -> Hindrance:
    return lambda play, who: question(battle_of(play), who)


TRAVEL = Travel(
    speed=_speed,
    has_wings=lambda play, who: has_wings(battle_of(play), who),
    cannot_move=_asking(_what_holds),
    cannot_fly=_asking(what_takes_flight),
    cannot_stay_up=_asking(what_brings_down),
    on_move=_on_move,
    crash=_crash,
)
