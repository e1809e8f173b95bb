"""A row's figures as its effects leave them. Nothing here rolls, or changes the table."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from math import prod

from rules.dice.checks import Term
from rules.engine.needs import Needs
from rules.model.measures import in_feet
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.active import active_on, giving_trait
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.d20 import Purpose, Test
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.modifiers import PB, Cause, Modifiers
from rules.poke5e.engine.records.strike import NOBODY
from rules.poke5e.levels import proficiency
from rules.poke5e.sheet import SKILL_ABILITY, Stats, score_modifier

WINGS = ("flying", "hover")
HOVERING = in_feet(10)
"""Up to this height, one that hovers is not in flight."""
FELLING = ("prone", "restrained", "incapacitated")
"""The conditions in which a flier falls."""
SCORE = "score"
"""The id of the source of an ability score's modifier."""


def is_(battle: Battle, who: Combatant, *ids: str) -> bool:
    """Whether any of these statuses or conditions counts on it, by itself or through another effect."""
    effects = active_on(battle, who)
    return any(me.id in ids for me in effects) or any(on.counts_as.first(effects, id) for id in ids)


def are_allies(one: Combatant, other: Combatant) -> bool:
    """A row is its own ally. The target of a move that was given none is nobody's."""
    return one.side == other.side and NOBODY.key not in (one.key, other.key)


def hp_share(who: Combatant) -> Fraction:
    """Its HP over its maximum, or 1 where those are not known."""
    return Fraction(who.hp, who.max_hp) if who.hp is not None and who.max_hp else Fraction(1)


def types_of(battle: Battle, who: Combatant, effects: Sequence[Active] | None = None) -> tuple[str, ...]:
    effects = active_on(battle, who) if effects is None else effects
    effects = [me for me in effects if on.types in me.effect.hooks]
    if not effects:
        return who.types
    if any("outranks-own-types" in me.effect.tags for me in effects):
        effects.sort(key=lambda me: not me.is_feature)
    return on.types.result(effects, who.types)


def own_types(who: Combatant, effects: Iterable[Active]) -> tuple[str, ...]:
    """Its types as its ability and its item alone leave them."""
    return on.types.result([me for me in effects if on.types in me.effect.hooks and me.is_feature], who.types)


def score(battle: Battle, need: Needs, who: Combatant, ability: str) -> int:
    total = need(who, ability, Stats.of(who).scores.get(ability), 10)
    for me in active_on(battle, who):
        if ability in me.effect.scores:
            total += me.figure(me.effect.scores[ability])
    return max(total, 1)


def modifier(battle: Battle, need: Needs, who: Combatant, ability: str) -> int:
    return score_modifier(score(battle, need, who, ability))


def armor_class(battle: Battle, who: Combatant) -> int | None:
    base = Stats.of(who).ac
    return None if base is None else base + sum(me.figure(me.effect.ac) for me in active_on(battle, who))


def listed_speeds(who: Combatant) -> dict[str, int]:
    return {mode: int(speed.feet) for mode, speed in Stats.of(who).speeds.items()}


def own_speeds(battle: Battle, who: Combatant) -> dict[str, int]:
    """Those of the body that it has now, before anything slows it."""
    return on.speeds.result(active_on(battle, who), listed_speeds(who))


def speeds(battle: Battle, who: Combatant) -> dict[str, int]:
    """Each of its speeds now, in feet. All that is added comes before all that multiplies."""
    effects = active_on(battle, who)
    change, times = sum(me.figure(me.effect.speed) for me in effects), prod(me.speed_times for me in effects)
    lost = WINGS if giving_trait(battle, who, "flightless") else ()
    own = own_speeds(battle, who)
    return {mode: 0 if mode in lost else int(max(feet + change, 0) * times) for mode, feet in own.items()}


def top_speed(battle: Battle, who: Combatant) -> int:
    return max(speeds(battle, who).values(), default=0)


def cannot_move(battle: Battle, who: Combatant) -> bool:
    """Whether its speed is 0. Where its speeds are not known, only what takes away all of them tells."""
    known = speeds(battle, who)
    return not any(known.values()) if known else not all(me.speed_times for me in active_on(battle, who))


def what_slows(battle: Battle, who: Combatant) -> str:
    """Name what has brought a speed to 0."""
    effects = active_on(battle, who)
    stopping = [me for me in effects if not me.speed_times or "flightless" in me.effect.traits]
    causes = stopping or [me for me in effects if me.figure(me.effect.speed) < 0]
    return ", ".join(dict.fromkeys(me.name for me in causes)) or "speed 0"


def has_wings(battle: Battle, who: Combatant) -> bool:
    """Whether it has a flying or a hovering speed, however slowed."""
    return any(map(own_speeds(battle, who).get, WINGS)) and not giving_trait(battle, who, "flightless")


def what_takes_flight(battle: Battle, who: Combatant) -> str | None:
    """One that is known to have no flying speed has none to lose."""
    if clipped := giving_trait(battle, who, "flightless"):
        return clipped.name
    known = speeds(battle, who)
    wings = [known[mode] for mode in WINGS if mode in known]
    is_lost = bool(wings) and not any(wings) if known else cannot_move(battle, who)
    return what_slows(battle, who) if is_lost else None


def what_brings_down(battle: Battle, who: Combatant) -> str | None:
    """Name what would make it fall. Ruling: nothing does while a hold such as Telekinesis keeps it up."""
    if who.fainted:
        return "fainted"
    effects = active_on(battle, who)
    if any(me.effect.raised and me.effect.holds_status for me in effects):
        return None
    felling = (me.name for me in effects if me.id in FELLING or "downed" in me.effect.traits)
    return next(felling, None) or what_takes_flight(battle, who)


def is_in_flight(battle: Battle, who: Combatant) -> bool:
    play = battle.play
    if not play.game.mechanics.airborne(play, who):
        return False
    listed = own_speeds(battle, who)
    only_hovers = "hover" in listed and "flying" not in listed
    return not only_hovers or play.game.mechanics.height(play, who) > HOVERING.metres


def is_raised(battle: Battle, who: Combatant, pierced: Collection[str] = ()) -> bool:
    """Whether it is in the air, or lifted by an effect. Ruling: so is a flier that cannot walk, until it is felled."""
    if battle.play.game.mechanics.airborne(battle.play, who):
        return True
    told = [me.effect.raised for me in active_on(battle, who) if me.effect.raised is not None and me.id not in pierced]
    if told:
        return all(told)
    return has_wings(battle, who) and "walking" not in own_speeds(battle, who) and not what_brings_down(battle, who)


def _with_effects(test: Test, effects: Sequence[Active]) -> Test:
    test.modifiers.finish_phase()
    for me in effects:
        effect, test.modifiers.source = me.effect, me
        if test.purpose in ("save", "death"):
            if effect.has_figures:
                test.add(me.figure(effect.saves))
                test.add_die(me.figure(effect.save_die))
            test.take(effect.save_edge)
        elif test.purpose in ("check", "initiative"):
            test.take(effect.check_edge)
        if test.purpose == "initiative":
            test.add(me.figure(effect.initiative))
    on.testing.gather(effects, test)
    test.modifiers.finish_phase()
    return test


def plain_test(
    battle: Battle, who: Combatant, purpose: Purpose, base: Term | None = None, borrowed: Iterable[Active] = ()
) -> Test:
    test = Test(who, purpose, Modifiers())
    if base:
        test.add(base.value, Cause("base", SCORE, base.label))
    return _with_effects(test, (*active_on(battle, who), *borrowed))


def _add_proficiency(test: Test, need: Needs, is_listed: bool, effects: Sequence[Active]) -> None:
    """A skill that its sheet lists already counts whatever makes it proficient."""
    given = [*on.proficient.answers(effects, test.rolled)] if effects else ()
    if not (is_listed or given):
        return
    bonus = proficiency(need.level(test.who))
    test.add(bonus, PB)
    is_given_twice = given and sum(me.state.stacks for me, _ in given) > 1
    for me, how in given:
        if how == "expert" or (how == "or expert" and is_given_twice):
            test.add(bonus, me)
            return


def saving_throw(
    battle: Battle,
    need: Needs,
    who: Combatant,
    ability: str,
    against: tuple[str, ...] = (),
    name: str = "test",
    effects: Sequence[Active] | None = None,
) -> Test:
    effects = active_on(battle, who) if effects is None else effects
    ability = on.saves_with.result(effects, ability)
    test = Test(who, "save", Modifiers(), ability, against=against, name=name)
    test.add(modifier(battle, need, who, ability), Cause("base", SCORE, ability.upper()))
    _add_proficiency(test, need, ability in Stats.of(who).saves, effects)
    return _with_effects(test, effects)


def bare_check(battle: Battle, need: Needs, who: Combatant, name: str) -> Test:
    """One with only its modifier. A skill's whole modifier stands if the GM gave it."""
    stats, skill = Stats.of(who), name if name in SKILL_ABILITY else ""
    test = Test(who, "check", Modifiers(), SKILL_ABILITY.get(name, name), skill, need=need)
    if skill in stats.modifiers:
        test.add(stats.modifiers[skill], Cause("base", skill, skill.title()))
    else:
        test.add(modifier(battle, need, who, test.ability), Cause("base", SCORE, test.ability.upper()))
        if skill:
            _add_proficiency(test, need, skill in stats.skills, active_on(battle, who))
    test.modifiers.finish_phase()
    return test


def ability_check(
    battle: Battle, need: Needs, who: Combatant, name: str, dice: str = "test", at: Combatant | None = None
) -> Test:
    """A check of an ability, or of a skill."""
    test = bare_check(battle, need, who, name)
    test.name, test.at = dice, at
    return _with_effects(test, active_on(battle, who))


def best_of(tests: Sequence[Test]) -> Test:
    return tests[0] if len(tests) == 1 else max(tests, key=lambda test: (test.odds(15), test.bonus))


def _defend_by_type(harm: Harm, effects: Iterable[Active]) -> None:
    type = harm.type
    for me in effects if type else ():
        effect, harm.modifiers.source = me.effect, me
        if type in effect.immune_to:
            harm.immune()
        if type in effect.absorbs:
            harm.absorb()
        if type in effect.resists or type in effect.resists_further:
            harm.resist(further=type in effect.resists_further)
        if on.resists in effect.hooks and on.resists.first([me], type):
            harm.resist()
        if type in effect.vulnerable_to:
            harm.vulnerable()
        if type in effect.halves:
            harm.halve()


def defend(harm: Harm, effects: Sequence[Active]) -> None:
    """Gather a row's defences: first those that say what it is weak to, and then those that may ask."""
    _defend_by_type(harm, effects)
    on.matchup.gather(effects, harm)
    harm.modifiers.finish_phase()
    on.defending.gather(effects, harm)
    harm.modifiers.finish_phase()


def matchup(battle: Battle, who: Combatant, type: str) -> Fraction:
    """What its types, and the effects that go by type alone, make of damage of a type."""
    effects = active_on(battle, who)
    harm = Harm(Origin.HIT, who, type, types=types_of(battle, who, effects))
    _defend_by_type(harm, effects)
    harm.modifiers.finish_phase()
    return harm.multiplier * Fraction(1, 2) ** len(harm.steps)  # Those by type alone are all halvings.
