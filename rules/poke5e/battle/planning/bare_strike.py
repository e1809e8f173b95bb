"""A strike from its move, its user and its target, before any effect has had its say."""

import re
from fractions import Fraction

from rules.dex.types import TYPES
from rules.dice.checks import Term
from rules.model.state import Combatant
from rules.poke5e.battle.planning.shape import consequences_of, does, lands, save_abilities
from rules.poke5e.effects.effect import Active, tier
from rules.poke5e.effects.figures import ac_changes, modifier, own_types, saving_throw, types_of
from rules.poke5e.effects.records.d20 import Test
from rules.poke5e.effects.records.harm import Harm
from rules.poke5e.effects.records.strike import NOBODY, Strike, Use
from rules.poke5e.effects.rule import Rule
from rules.poke5e.levels import proficiency
from rules.poke5e.moves.vocabulary.consequences import Gives, Inflicts
from rules.poke5e.moves.wording import count_and_sides, plain_dice
from rules.poke5e.sheet import Stats

_ON_SAVE = {"half": Fraction(1, 2), "none": Fraction(0), "all": Fraction(1)}


def _type(use: Use, rule: Rule, effects: list[Active]) -> str:
    if rule.type is None:
        type = use.asked.type if rule.types else use.move.type
    else:
        type = rule.type(use) if callable(rule.type) else rule.type
    if not type:
        return ""
    for me in effects:
        if me.effect.move_type:
            type = me.effect.move_type(me, use, type)
    return type if type in TYPES or type == "stellar" else ""


def _note_side_effects(strike: Strike, rule: Rule) -> None:
    following = consequences_of(rule)
    statuses = [id for one in following if isinstance(one, Inflicts) and one.side == "target" for id in one.statuses]
    held = [one.effect.holds_status for one in following if isinstance(one, Gives) and one.effect.holds_status]
    strike.inflicts = (*statuses, *held)
    by_chance = bool(rule.on_natural or rule.on_failed_save or rule.on_bad_fail)
    strike.has_side_effect = strike.damaging and (by_chance if rule.has_side_effect is None else rule.has_side_effect)


def _dice_text(use: Use, rule: Rule) -> str:
    """The user's level is asked for only where the dice depend on it."""
    if isinstance(rule.dice, str):
        return rule.dice
    tiers = rule.dice or use.move.dice
    if len(set(tiers)) > 1:
        return tiers[tier(use.level)]
    return tiers[0] if tiers else ""


def _set_dice(strike: Strike, rule: Rule) -> None:
    use, move = strike.use, strike.move
    count, sides, constant = plain_dice(_dice_text(use, rule)) or (0, 0, 0)
    strike.dice = (count, sides)
    modifiers = move.modifier if rule.dice is None else ""
    if constant:
        strike.bonus.append(Term(move.name, constant))
    if rule.adds_move or (rule.adds_move is None and "MOVE" in modifiers):
        strike.bonus.append(Term("MOVE", strike.power))
    if "LEVEL" in modifiers:
        strike.bonus.append(Term("level", use.level))
    strike.bonus += [Term(move.name, int(number)) for number in re.findall("[1-9][0-9]?", modifiers)]
    strike.chain, strike.chain_most = count_and_sides(rule.chain), rule.chain_most


def bare_strike(use: Use, rule: Rule, target: Combatant, index: int, mine: list[Active]) -> Strike:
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
    strike.own_types = own_types(use.battle, use.user, mine)
    strike.stab = strike.type in types_of(use.battle, use.user, mine) or "STAB" in move.modifier
    return strike


def face_target(strike: Strike, rule: Rule, theirs: list[Active]) -> None:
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
