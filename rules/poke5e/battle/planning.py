"""Planning a use: each strike with all its terms. Nothing is rolled, so this also gives the preview."""

import re
from collections.abc import Iterator
from fractions import Fraction

from rules.dex.types import TYPES
from rules.dice.checks import Term
from rules.model.state import Combatant
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.d20 import Test
from rules.poke5e.effects.effect import Active, tier
from rules.poke5e.effects.figures import ac_changes, defend, modifier, saving_throw, take_edge, types_of
from rules.poke5e.effects.harm import Harm
from rules.poke5e.effects.rule import Consequences, Rule, each
from rules.poke5e.effects.strike import NOBODY, Lands, Strike, Use
from rules.poke5e.levels import proficiency
from rules.poke5e.moves.consequences import Gives, Inflicts, OnlyIf
from rules.poke5e.moves.wording import plain_dice
from rules.poke5e.sheet import Stats

_ON_SAVE = {"half": Fraction(1, 2), "none": Fraction(0), "all": Fraction(1)}


def aims(use: Use, rule: Rule) -> str:
    if rule.aims:
        return rule.aims
    return "one" if (rule.does if rule.does is not None else use.move.effect) == "healing" else "named"


def aimed_at(use: Use, rule: Rule) -> list[Combatant]:
    """Return whom a use is for, given those that the line named."""
    named, user, aim = use.targets, use.user, aims(use, rule)
    if aim == "allies":
        if any(who.key == user.key for who in named):
            return named
        return [*named, user] if rule.lands == "save" else [user, *named]  # `theirs=` goes in the order named.
    if aim == "self" or (aim == "one" and not named):
        return [user]
    return [] if aim == "field" else named


def lands(use: Use, rule: Rule) -> Lands:
    if rule.lands:
        return rule.lands
    if aims(use, rule) != "named":
        return "auto"
    return "attack" if use.move.attack else "save" if save_abilities(use, rule) else "auto"


def save_abilities(use: Use, rule: Rule) -> tuple[str, ...]:
    return use.move.save if rule.save is None else rule.save


def does(use: Use, rule: Rule) -> str:
    if rule.does is not None:
        return rule.does
    if use.move.effect == "damage" and aims(use, rule) != "named":
        return ""
    return use.move.effect if use.move.effect in ("damage", "healing") else ""


def _type(use: Use, rule: Rule, effects: list[Active]) -> str:
    if rule.type is None:
        type = use.asked.type if rule.types else use.move.type
    else:
        type = rule.type(use) if callable(rule.type) else rule.type
    for me in effects if type else ():
        if me.effect.move_type:
            type = me.effect.move_type(me, use, type)
    return type if type in TYPES or type == "stellar" else ""


def _flattened(consequences: Consequences) -> Iterator[object]:
    for one in each(consequences):
        if isinstance(one, OnlyIf):
            yield from (*_flattened(one.then), *_flattened(one.otherwise))
        else:
            yield one


def consequences_of(rule: Rule) -> list[object]:
    """Everything that may follow for a target."""
    groups = (rule.on_hit, rule.on_failed_save, rule.on_bad_fail, *(one for _, one in rule.on_natural))
    return [one for group in groups for one in _flattened(group)]


def _note_side_effects(strike: Strike, rule: Rule) -> None:
    following = consequences_of(rule)
    statuses = [id for one in following if isinstance(one, Inflicts) and one.side == "target" for id in one.statuses]
    held = [one.effect.holds_status for one in following if isinstance(one, Gives) and one.effect.holds_status]
    strike.inflicts = (*statuses, *held)
    by_chance = bool(rule.on_natural or rule.on_failed_save or rule.on_bad_fail)
    strike.has_side_effect = strike.damaging and (by_chance if rule.has_side_effect is None else rule.has_side_effect)


def _set_dice(strike: Strike, rule: Rule) -> None:
    use, move = strike.use, strike.move
    tiers = (rule.dice,) * 4 if isinstance(rule.dice, str) else rule.dice or move.dice
    text = (tiers[0] if len(set(tiers)) == 1 else tiers[tier(use.level)]) if tiers else ""
    count, sides, constant = plain_dice(text) or (0, 0, 0)
    strike.dice = (count, sides)
    modifiers = move.modifier if rule.dice is None else ""
    if constant:
        strike.bonus.append(Term(move.name, constant))
    if rule.adds_move or (rule.adds_move is None and "MOVE" in modifiers):
        strike.bonus.append(Term("MOVE", strike.power))
    if "LEVEL" in modifiers:
        strike.bonus.append(Term("level", use.level))
    strike.bonus += [Term(move.name, int(number)) for number in re.findall("[1-9][0-9]?", modifiers)]
    strike.chain, strike.chain_most = (plain_dice(rule.chain) or (0, 0, 0))[:2], rule.chain_most


def _bare_strike(use: Use, rule: Rule, target: Combatant, index: int, mine: list[Active]) -> Strike:
    """The strike as the move's own record has it."""
    move, how = use.move, lands(use, rule)
    if rule.others == "save" and target.key != use.target.key:
        how = "save"
    scope = rule.scope or move.scope or ("melee" if "melee" in move.reach else "ranged")
    strike = Strike(use, target, index, how, _type(use, rule, mine), scope, does(use, rule), cause=move.name)
    strike.critical_from, strike.on_save = rule.critical_from, _ON_SAVE[rule.on_save]
    strike.drain, strike.recoil = rule.drain, rule.recoil
    _note_side_effects(strike, rule)
    abilities = (move.power if rule.power is None else rule.power) or ()
    strike.power = max((modifier(use.battle, use.need, use.user, one) for one in abilities), default=0)
    if use.kind == "move" or how == "attack" or (save_abilities(use, rule) and not rule.dc):
        terms = [Term("MOVE", strike.power), Term("PB", proficiency(use.level))]
        strike.dc = [Term("base", 8), *terms]
        strike.attack = Test(use.user, "attack", terms=terms) if how == "attack" else None
    if rule.dc:
        strike.dc = [Term(move.name, rule.dc(use))]
    if strike.does:
        _set_dice(strike, rule)
    strike.stab = strike.type in types_of(use.battle, use.user, mine) or "STAB" in move.modifier
    return strike


def _effects_on_target(strike: Strike, rule: Rule, mine: list[Active]) -> list[Active]:
    if strike.target is NOBODY:
        return []
    theirs = active_on(strike.battle, strike.target)
    if strike.target.key == strike.user.key:
        return theirs

    def is_pierced(other: Active) -> bool:
        by_move = rule.pierces and rule.pierces(other)
        return bool(by_move or any(me.effect.pierces(me, strike, other) for me in mine if me.effect.pierces))

    pierced = [other for other in theirs if is_pierced(other)]
    strike.pierced = tuple(other.id for other in pierced)
    return [other for other in theirs if other not in pierced]


def _face_target(strike: Strike, rule: Rule, theirs: list[Active]) -> None:
    use, target, need = strike.use, strike.target, strike.use.need
    if strike.attack and target is not NOBODY:
        strike.ac = [Term("base", need(target, "ac", Stats.of(target).ac, 10)), *ac_changes(theirs)]
    abilities = save_abilities(use, rule)
    if abilities and (strike.lands == "save" or rule.on_failed_save or rule.on_bad_fail or rule.on_passed_save):
        if target is NOBODY:
            strike.save = Test(target, "save", "/".join(abilities))
        else:
            tests = [saving_throw(use.battle, need, target, one, strike.inflicts, theirs) for one in abilities]
            strike.save = tests[0] if len(tests) == 1 else max(tests, key=lambda test: (test.odds(15), test.bonus))
    if strike.does and target is not NOBODY:
        need.hp(target)
    if strike.damaging:
        if strike.type and target is not NOBODY and not target.is_trainer:
            need(target, "types", target.types or None, ())
        types, scope = types_of(use.battle, target, theirs), strike.scope if strike.attack else ""
        strike.harm = Harm(target, strike.type, types, use.user, use.move, scope, exact=rule.exact)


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


def _from_user(strike: Strike, me: Active) -> None:
    effect, strike.cause = me.effect, me.name
    if effect.spent_by and not _is_spent_on(me, strike):
        return
    strike.add_to_hit(me.figure(effect.attack))
    strike.add_damage(me.figure(effect.damage))
    strike.add_damage(me.figure(effect.damage_once), once=True)
    strike.add_dc(me.figure(effect.dc))
    strike.critical_from -= me.figure(effect.critical_range)
    if sides := me.figure(effect.attack_die):
        strike.add_die_to_hit(sides)
    take_edge(strike.attack, effect.attack_edge, me.name)
    take_edge(strike.save, effect.targets_save_edge, me.name)
    if effect.attacking:
        _caused(strike, me.name)
        effect.attacking(me, strike)


def _is_for(me: Active, who: Combatant) -> bool:
    """With no source but its bearer, as when the GM gave it, it is for anyone."""
    source = me.source
    return source is None or source.key == me.who.key or source.side == who.side


def _from_target(strike: Strike, me: Active, rule: Rule) -> None:
    effect = me.effect
    _caused(strike, me.name)
    if effect.out_of_reach and effect.out_of_reach not in rule.reaches and strike.target.key != strike.user.key:
        strike.block(f"it is out of reach, by {me.name}")
    if effect.spent_by == "attacked" and not (strike.attack and me.spend(strike)):
        return
    if not effect.for_allies or _is_for(me, strike.user):
        strike.add_to_hit(me.figure(effect.to_be_hit))
    take_edge(strike.attack, effect.to_be_hit_edge, me.name)
    if effect.attacked:
        effect.attacked(me, strike)


def _caused(strike: Strike, name: str) -> None:
    """Label whatever is changed next."""
    strike.cause = name
    for part in (strike.harm, strike.attack, strike.save):
        if part:
            part.cause = name


def _as_asked(strike: Strike) -> None:
    asked, test = strike.use.asked, strike.attack
    _caused(strike, "the GM")
    strike.add_to_hit(asked.mod)
    if asked.crit and strike.index == 0:
        strike.sure_hit = strike.sure_critical = "the GM"
    take_edge(test, "advantage" if asked.adv else "", "the GM")
    take_edge(test, "disadvantage" if asked.dis else "", "the GM")


def _add_stab(strike: Strike) -> None:
    if strike.damaging and strike.stab:
        stab = strike.battle.edition.stab(strike.use.level)
        strike.bonus_once.insert(0, Term("STAB", stab))
        if strike.stab_doubled:
            strike.bonus_once.insert(1, Term(f"STAB again for {strike.stab_doubled}", stab))


def _unraise(strike: Strike, own: tuple[tuple[int, int], list[Term]], exact: bool) -> None:
    """Put back the damage that the move has by itself, keeping what lowers it unless it is `exact`."""
    lower = [] if exact else [term for term in strike.bonus[len(own[1]) :] if term.value < 0]
    strike.dice, strike.bonus = own[0], [*own[1], *lower]
    strike.bonus_once = [term for term in strike.bonus_once if term.value < 0 and not exact]
    strike.multipliers = [one for one in strike.multipliers if one[1] < 1 and not exact]
    strike.extra_dice, strike.dice_causes, strike.keep_higher, strike.stab = [], [], [], False
    if exact:
        strike.keep_lower = []


def plan_strike(use: Use, rule: Rule, target: Combatant, index: int) -> Strike:
    mine = active_on(use.battle, use.user) if use.kind == "move" else []
    strike = _bare_strike(use, rule, target, index, mine)
    theirs = _effects_on_target(strike, rule, mine)
    _face_target(strike, rule, theirs)
    _caused(strike, use.move.name)
    if rule.leaves_at_least and strike.harm:
        strike.harm.leave_at_least(rule.leaves_at_least)
    if rule.plan:
        rule.plan(strike)
    own_damage = strike.dice, list(strike.bonus)
    for me in mine:
        _from_user(strike, me)
    for me in theirs:
        if use.kind == "move":
            _from_target(strike, me, rule)
        elif me.effect.using_item and use.kind in ("item", "bag"):
            _caused(strike, me.name)
            me.effect.using_item(me, strike)
    if strike.harm:
        defend(strike.harm, theirs)
    for me in mine:
        if me.effect.last_word:
            _caused(strike, me.name)
            me.effect.last_word(me, strike)
    _as_asked(strike)
    if rule.last_word:
        _caused(strike, use.move.name)
        rule.last_word(strike)
    if rule.exact or rule.unraised:
        _unraise(strike, own_damage, rule.exact)
    _add_stab(strike)
    return strike


def _hold_back_what_counts_once(strike: Strike) -> None:
    terms, has_own_stab = strike.bonus_once, strike.battle.edition.stab_for_each_target
    strike.bonus_once = [term for term in terms if has_own_stab and term.label.startswith("STAB")]
    strike.bonus_if_first = [term for term in terms if term not in strike.bonus_once]


def plan(use: Use, rule: Rule) -> list[list[Strike]]:
    """Return the strikes, in groups whose damage is summed: each target's attacks together, and each save alone."""
    count = rule.attacks(use) if callable(rule.attacks) else rule.attacks
    targets = [use.target] if rule.others == "spared" else use.targets or [NOBODY]
    if count == 1:
        return [[plan_strike(use, rule, target, 0)] for target in targets]
    strikes = [plan_strike(use, rule, targets[index % len(targets)], index) for index in range(count)]
    if lands(use, rule) == "save":
        return [[strike] for strike in strikes]
    groups = [[strike for strike in strikes if strike.target is target] for target in targets[:count]]
    for strike in (strike for group in groups[1:] for strike in group):
        _hold_back_what_counts_once(strike)
    return groups
