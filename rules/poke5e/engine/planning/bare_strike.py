"""A strike from its move, its user and its target, before any effect has had its say."""

import re
from fractions import Fraction
from functools import lru_cache

from rules.dex.types import TYPES
from rules.model.state import Combatant
from rules.poke5e.data.wording import count_and_sides, plain_dice
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import Gives, Inflicts
from rules.poke5e.engine.effects.effect import Active, tier
from rules.poke5e.engine.effects.figures import ability_check, best_of, modifier, own_types, saving_throw, types_of
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.shape import consequences_of, does, lands, save_abilities
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.modifiers import LEVEL, MOVE, PB, Cause
from rules.poke5e.engine.records.strike import NOBODY, Chain, Strike, Use
from rules.poke5e.levels import BASE_DC, proficiency
from rules.poke5e.sheet import SKILL_ABILITY, Stats
from rules.poke5e.training import Counted

_NUMBER = re.compile("[1-9][0-9]?")
_ON_SAVE = {"half": Fraction(1, 2), "none": Fraction(0), "all": Fraction(1)}


def _type(use: Use, rule: Rule, effects: list[Active]) -> str:
    if rule.type is None:
        type = use.asked.type if rule.types else use.move.type
    else:
        type = rule.type(use) if callable(rule.type) else rule.type
    if not type:
        return ""
    type = on.move_type.result(effects, use, type)
    return type if type in TYPES or type == "stellar" else ""


@lru_cache(maxsize=1024)
def _inflicts(rule: Rule) -> tuple[str, ...]:
    following = consequences_of(rule)
    statuses = [id for one in following if isinstance(one, Inflicts) and one.side == "target" for id in one.statuses]
    held = [one.effect.holds_status for one in following if isinstance(one, Gives) and one.effect.holds_status]
    return *statuses, *held


def _note_side_effects(strike: Strike, rule: Rule) -> None:
    strike.inflicts = _inflicts(rule)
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


def _set_dice(strike: Strike, rule: Rule, power: int) -> None:
    use, move, add = strike.use, strike.move, strike.modifiers.add
    count, sides, constant = plain_dice(_dice_text(use, rule)) or (0, 0, 0)
    strike.set_dice(count, sides)
    modifiers, its_record = move.modifier if rule.dice is None else "", Cause("base", move.id, move.name)
    if constant:
        add("amount", "add", constant, its_record)
    if rule.adds_move or (rule.adds_move is None and "MOVE" in modifiers):
        add("amount", "add", power, MOVE)
    if "LEVEL" in modifiers:
        add("amount", "add", use.level, LEVEL)
    for number in _NUMBER.findall(modifiers):
        add("amount", "add", int(number), its_record)
    if rule.chain:
        strike.chain = Chain(count_and_sides(rule.chain))


def bare_strike(use: Use, rule: Rule, target: Combatant, index: int, mine: list[Active]) -> Strike:
    """The strike as the move's own record has it."""
    move, how = use.move, lands(use, rule)
    if rule.others == "save" and target.key != use.target.key:
        how = "save"
    scope = rule.scope or move.scope or ("melee" if move.is_melee_range else "ranged")
    strike = Strike(use, target, index, how, _type(use, rule, mine), scope, does(use, rule))
    strike.on_save, strike.drain, strike.recoil = _ON_SAVE[rule.on_save], rule.drain, rule.recoil
    strike.widen_criticals(20 - rule.critical_from)
    _note_side_effects(strike, rule)

    power = max([modifier(use.battle, use.need, use.user, one) for one in move.power]) if move.power else 0
    strike.set_power(power)
    if how == "attack":
        strike.attack = Test(use.user, "attack", strike.modifiers, name=f"attack {index}")
        strike.attack.add(power, MOVE)
        strike.attack.add(proficiency(use.level), PB)
    if rule.check:
        strike.check = best_of([ability_check(use.battle, use.need, use.user, one, "check") for one in rule.check])
    if rule.dc:
        strike.add_dc(rule.dc(use))
    elif not rule.check and (use.kind == "move" or how == "attack" or save_abilities(use, rule)):
        strike.add_dc(BASE_DC + power + proficiency(use.level))
    if strike.does:
        _set_dice(strike, rule, power)
    strike.own_types = own_types(use.user, mine)
    strike.give_stab(strike.type in types_of(use.battle, use.user, mine) or "STAB" in move.modifier)
    return strike


def _resisting(strike: Strike, rolled: str, dice: str, theirs: list[Active]) -> Test:
    use = strike.use
    if rolled in SKILL_ABILITY:
        return ability_check(use.battle, use.need, strike.target, rolled, dice)
    return saving_throw(use.battle, use.need, strike.target, rolled, strike.inflicts, dice, theirs)


def _add_own_ac(strike: Strike) -> None:
    target, add = strike.target, strike.modifiers.add
    ac = strike.use.need(target, "ac", Stats.of(target).ac, 10)
    if Counted.slot not in target.sheets:
        add("ac", "add", ac)
        return
    add("ac", "add", ac - Counted.of(target).total_ac)
    for name, gain in Counted.of(target).ac.items():
        add("ac", "add", gain, Cause("base", name, name))


def face_target(strike: Strike, rule: Rule, theirs: list[Active]) -> None:
    use, target, need, modifiers = strike.use, strike.target, strike.use.need, strike.modifiers
    if strike.attack and target is not NOBODY:
        _add_own_ac(strike)
        for me in theirs:
            if me.effect.ac:
                modifiers.source = me
                strike.add_ac(me.figure(me.effect.ac))
    abilities, name = save_abilities(use, rule), f"save {target.key} {strike.index}"
    if abilities and (strike.lands == "save" or rule.on_failed_save or rule.on_bad_fail or rule.on_passed_save):
        if target is NOBODY:
            save = Test(target, "save", modifiers, "/".join(abilities))
        else:
            save = best_of([_resisting(strike, one, name, theirs) for one in abilities])
        modifiers.take_over(save.modifiers)
        strike.save, save.modifiers = save, modifiers
    if strike.does and target is not NOBODY:
        need.hp(target)
    if strike.damaging:
        if strike.type and target is not NOBODY and not target.is_trainer:
            need(target, "types", target.types or None, ())
        types, scope = types_of(use.battle, target, theirs), strike.scope if strike.attack else ""
        strike.harm = Harm(Origin.STRIKE, target, strike.type, modifiers, types, use.user, move=use.move, scope=scope)
    modifiers.finish_phase()
