"""Planning a use: each strike with all its terms. Nothing is rolled, so this also gives the preview."""

from rules.dice.checks import Term
from rules.model.state import Combatant
from rules.poke5e.battle.planning.bare_strike import bare_strike, face_target
from rules.poke5e.battle.planning.shape import attack_count, lands
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.effect import Active
from rules.poke5e.effects.figures import defend, take_edge
from rules.poke5e.effects.records.strike import NOBODY, Groups, Strike, Use
from rules.poke5e.effects.rule import Rule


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
    effect = me.effect
    strike.cause = me.name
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
        _label_changes(strike, me.name)
        effect.attacking(me, strike)


def _counts_for(me: Active, who: Combatant) -> bool:
    """With no source but its bearer, as when the GM gave it, it is for anyone."""
    source = me.source
    return source is None or source.key == me.who.key or source.side == who.side


def _from_target(strike: Strike, me: Active, rule: Rule) -> None:
    effect = me.effect
    _label_changes(strike, me.name)
    if effect.out_of_reach and effect.out_of_reach not in rule.reaches and strike.target.key != strike.user.key:
        strike.block(f"it is out of reach, by {me.name}")
    if effect.spent_by == "attacked" and not (strike.attack and me.spend(strike)):
        return
    if not effect.for_allies or _counts_for(me, strike.user):
        strike.add_to_hit(me.figure(effect.to_be_hit))
    take_edge(strike.attack, effect.to_be_hit_edge, me.name)
    if effect.attacked:
        effect.attacked(me, strike)


def _label_changes(strike: Strike, name: str) -> None:
    """Label whatever is changed next."""
    strike.cause = name
    for part in (strike.harm, strike.attack, strike.save):
        if part:
            part.cause = name


def _as_asked(strike: Strike) -> None:
    asked = strike.use.asked
    _label_changes(strike, "the GM")
    strike.add_to_hit(asked.mod)
    if asked.crit and strike.index == 0:
        strike.sure_hit = strike.sure_critical = "the GM"
    if asked.adv:
        strike.advantage()
    if asked.dis:
        strike.disadvantage()


def _add_stab(strike: Strike) -> None:
    if strike.damaging and strike.stab:
        stab = strike.battle.edition.stab(strike.use.level)
        strike.bonus_once.insert(0, Term("STAB", stab))
        if strike.stab_doubled:
            strike.bonus_once.insert(1, Term(f"STAB again for {strike.stab_doubled}", stab))


def _undo_raises(strike: Strike, own_dice: tuple[int, int], own_bonus: list[Term], exact: bool) -> None:
    """Put back the damage that the move has by itself, keeping what lowers it unless it is `exact`."""
    added = strike.bonus[len(own_bonus) :]
    strike.dice, strike.bonus, strike.stab = own_dice, own_bonus, False
    strike.extra_dice, strike.dice_causes, strike.keep_higher = [], [], []
    if exact:
        strike.bonus_once, strike.multipliers, strike.keep_lower = [], [], []
        return
    strike.bonus += [term for term in added if term.value < 0]
    strike.bonus_once = [term for term in strike.bonus_once if term.value < 0]
    strike.multipliers = [(cause, times) for cause, times in strike.multipliers if times < 1]


def _ask_effects(strike: Strike, rule: Rule, mine: list[Active], theirs: list[Active]) -> None:
    """The user's effects, then the target's and its defences, and then the user's last words."""
    kind = strike.use.kind
    for me in mine:
        _from_user(strike, me)
    for me in theirs:
        if kind == "move":
            _from_target(strike, me, rule)
        elif me.effect.using_item and kind in ("item", "bag"):
            _label_changes(strike, me.name)
            me.effect.using_item(me, strike)
    if strike.harm:
        defend(strike.harm, theirs)
    for me in mine:
        if me.effect.last_word:
            _label_changes(strike, me.name)
            me.effect.last_word(me, strike)


def plan_strike(use: Use, rule: Rule, target: Combatant, index: int) -> Strike:
    mine = active_on(use.battle, use.user) if use.kind == "move" else []
    strike = bare_strike(use, rule, target, index, mine)
    theirs = _effects_on_target(strike, rule, mine)
    face_target(strike, rule, theirs)
    _label_changes(strike, use.move.name)
    if rule.leaves_at_least and strike.harm:
        strike.harm.leave_at_least(rule.leaves_at_least)
    if rule.plan:
        rule.plan(strike)
    own_dice, own_bonus = strike.dice, list(strike.bonus)
    _ask_effects(strike, rule, mine, theirs)
    _as_asked(strike)
    if rule.last_word:
        _label_changes(strike, use.move.name)
        rule.last_word(strike)
    if rule.exact or rule.unraised:
        _undo_raises(strike, own_dice, own_bonus, rule.exact)
    _add_stab(strike)
    return strike


def _hold_back_what_counts_once(strike: Strike) -> None:
    terms, has_own_stab = strike.bonus_once, strike.battle.edition.stab_for_each_target
    strike.bonus_once = [term for term in terms if has_own_stab and term.label.startswith("STAB")]
    strike.bonus_if_first = [term for term in terms if term not in strike.bonus_once]


def plan(use: Use, rule: Rule) -> Groups:
    count = attack_count(use, rule)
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
