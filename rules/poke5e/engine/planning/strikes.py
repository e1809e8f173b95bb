"""Planning a use: each strike with all its modifiers. Nothing is rolled, so this also gives the preview."""

from collections.abc import Callable
from itertools import chain

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.hit_points import more_healing
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.figures import defend
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.bare_strike import bare_strike, face_target
from rules.poke5e.engine.planning.reach import hamper_from_the_air
from rules.poke5e.engine.planning.shape import attack_count, lands
from rules.poke5e.engine.records.modifiers import THE_GM
from rules.poke5e.engine.records.strike import NOBODY, Groups, Strike, Use


def plan_strike(use: Use, rule: Rule, target: Combatant, index: int) -> Strike:
    """The phases of a strike. Each sees only what those before it have added."""
    mine = active_on(use.battle, use.user) if use.kind == "move" else []
    strike = bare_strike(use, rule, target, index, mine)
    theirs = _not_pierced(strike, rule, mine)
    face_target(strike, rule, theirs)
    mine = [me for me in mine if not me.effect.spent_by or _is_spent_on(me, strike)]

    _by_its_own_rule(strike, rule.plan)

    on.basis.gather(mine, strike)
    strike.modifiers.finish_phase()
    _carry_power_through(strike)

    if strike.harm:
        defend(strike.harm, theirs)  # `on.matchup`, and then `on.defending`.

    _from_its_user(strike, mine)
    _from_its_target(strike, rule, theirs)
    hamper_from_the_air(strike, rule)
    if use.hesitates:
        _hesitate(strike)
    _as_asked(strike)
    strike.modifiers.finish_phase()

    on.review.gather(mine, strike)
    _by_its_own_rule(strike, rule.review)
    return strike


def _by_its_own_rule(strike: Strike, change: Callable[[Strike], object] | None) -> None:
    if change:
        strike.because(strike.move.name)
        change(strike)
    strike.modifiers.finish_phase()


def _not_pierced(strike: Strike, rule: Rule, mine: list[Active]) -> list[Active]:
    if strike.target is NOBODY:
        return []
    theirs = active_on(strike.battle, strike.target)
    if strike.target.key == strike.user.key:
        return theirs
    mine = [me for me in mine if on.pierces in me.effect.hooks]
    if not (mine or rule.pierces):
        return theirs
    pierced = [me for me in theirs if (rule.pierces and rule.pierces(me)) or on.pierces.first(mine, strike, me)]
    strike.pierced = {me.id for me in pierced}
    return [me for me in theirs if me not in pierced]


def _is_spent_on(me: Active, strike: Strike) -> bool:
    """Whether an effect that is used up counts on this strike. If it does, a stack will go."""
    if me.effect.spent_by == "attack":
        return strike.attack is not None and me.spend(strike)
    if me.effect.spent_by == "roll":
        return (strike.attack or strike.save) is not None and me.spend(strike)
    if me.effect.spent_by == "damage" and not strike.damaging:
        return False
    if me.effect.spent_by in ("move", "damage") and strike.index == 0:
        me.spend(strike)
    return True


def _carry_power_through(strike: Strike) -> None:
    """A change to MOVE counts wherever MOVE does."""
    modifiers = strike.modifiers
    first, *changes = modifiers.of("power")
    if not changes:
        return
    setters = [one for one in changes if one.operation == "set"]
    for one in (*setters[-1:], *modifiers.of("power", "add")):
        modifiers.source, gain = one.source, one.amount - first.amount if one.operation == "set" else one.amount
        strike.add_to_hit(gain)
        strike.add_dc(gain)
        if gain and strike.adds_move:
            modifiers.add("amount", "add", gain)


def _from_its_user(strike: Strike, mine: list[Active]) -> None:
    for me in mine:
        effect, strike.modifiers.source = me.effect, me
        if not effect.has_figures:
            continue
        strike.add_damage(me.figure(effect.damage))
        strike.add_damage(me.figure(effect.damage_once), once=True)
        strike.add_dc(me.figure(effect.dc))
        strike.widen_criticals(me.figure(effect.critical_range))
        if strike.attack:
            strike.attack.add(me.figure(effect.attack))
            strike.attack.add_die(me.figure(effect.attack_die))
            strike.attack.take(effect.attack_edge)
        if strike.save:
            strike.save.take(effect.targets_save_edge)
    on.attacking.gather(mine, strike)
    for me, amount in more_healing(strike.use, strike.target) if strike.does == "healing" else ():
        strike.modifiers.add("amount", "add", amount, me)


def _counts_for(me: Active, who: Combatant) -> bool:
    """With no source but its bearer, as when the GM gave it, it is for anyone."""
    source = me.source
    return "for-allies" not in me.effect.tags or not source or source.key == me.who.key or source.side == who.side


def _from_its_target(strike: Strike, rule: Rule, theirs: list[Active]) -> None:
    if strike.use.kind in ("item", "bag"):
        on.treated.gather(theirs, strike)
    if strike.use.kind != "move":
        return
    theirs = [me for me in theirs if me.effect.spent_by != "attacked" or (strike.attack and me.spend(strike))]
    for me in theirs:
        effect, strike.modifiers.source = me.effect, me
        if effect.out_of_reach and effect.out_of_reach not in rule.reaches and strike.target.key != strike.user.key:
            strike.block(f"it is out of reach, by {me.name}")
        if strike.attack and (effect.to_be_hit or effect.to_be_hit_edge):
            strike.attack.add(me.figure(effect.to_be_hit) if _counts_for(me, strike.user) else 0)
            strike.attack.take(effect.to_be_hit_edge)
    on.attacked.gather(theirs, strike)


def _hesitate(strike: Strike) -> None:
    for test in filter(None, (strike.attack, strike.check)):
        test.hesitate()
        if test is strike.check:
            test.modifiers.finish_phase()


def _as_asked(strike: Strike) -> None:
    asked, strike.modifiers.source = strike.use.asked, THE_GM
    if asked.crit and strike.index == 0:
        strike.cannot_miss()
        strike.always_critical()
    if strike.attack and (asked.mod or asked.adv or asked.dis):
        strike.attack.as_called(asked.mod, asked.adv, asked.dis)
    if strike.check:
        strike.check.as_called(asked.mod, asked.adv, asked.dis)


def if_it_hesitates(groups: Groups, rule: Rule) -> Groups:
    """Return the same strikes as they would then be."""
    use = replace(groups[0][0].use, hesitates=True)
    again = [[plan_strike(use, rule, one.target, one.index) for one in group] for group in groups]
    for old, new in zip(chain(*groups), chain(*again), strict=True):
        new.comes_later = old.comes_later
    return again


def plan(use: Use, rule: Rule) -> Groups:
    """Separate attacks are dealt round the targets as they were named, so one named twice has twice the share."""
    count = attack_count(use, rule)
    targets = [use.target] if rule.others == "spared" else use.targets or [NOBODY]
    if count == 1:
        return [[plan_strike(use, rule, target, 0)] for target in targets]
    shares = use.shares or targets
    strikes = [plan_strike(use, rule, shares[index % len(shares)], index) for index in range(count)]
    if lands(use, rule) == "save":
        return [[strike] for strike in strikes]
    groups = [[strike for strike in strikes if strike.target.key == target.key] for target in targets[:count]]
    for strike in (strike for group in groups[1:] for strike in group):
        strike.comes_later = True
    return groups
