"""The one way in which a row takes damage, and what that sets off."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.common.health.hit_points import Heard, is_disguised, lose_hp, no_effect_on, report_fainting
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.move_record import Move
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.dying import dies_outright, hurt_while_down
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.hit_points import heal, name_to_show
from rules.poke5e.engine.changes.saves import strain_concentration
from rules.poke5e.engine.effects.active import active_on, heeding
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.figures import defend, types_of
from rules.poke5e.engine.effects.secrets import as_known
from rules.poke5e.engine.effects.sheets import Fighter, Memory
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.course import Moment, course_of
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use


class SetsOff(Struct, frozen=True):
    defences: Literal["planned", "all", "reactions", "none"]  # The target's effects that may change it.
    answerable: bool = True  # By a berry, Endure and their kind. A strike is answered as a part of its move.
    abilities: bool = False  # Ruling: they take it for a move that hit, though for no attack.
    concentration: bool = True


SETS_OFF = {
    Origin.STRIKE: SetsOff("planned", answerable=False),
    Origin.SECOND_BLOW: SetsOff("all"),
    Origin.HIT: SetsOff("all", abilities=True),
    Origin.EXACT: SetsOff("reactions"),
    Origin.LINGERING: SetsOff("all"),
    Origin.FEATURE: SetsOff("all"),
    Origin.STATUS: SetsOff("all"),
    Origin.RECOIL: SetsOff("all"),
    Origin.FALL: SetsOff("all"),
    Origin.COST: SetsOff("none", answerable=False, concentration=False),
}
_HIT = Move("hit", "hit", "", (), 0, "")


def deal(battle: Battle, harm: Harm, amount: int, by: str = "", then: Callable[[int], object] | None = None) -> int:
    """Return what got through. `by` names its cause, and `then` is whatever else its move does to that target."""
    play, sets_off = battle.play, SETS_OFF[harm.origin]
    moment = play.dice.new_name(f"damage {harm.target.key}") if sets_off.answerable else ""
    guards = _let_reactions_come_first(battle, harm.target, moment) if moment else []
    table, before = play.table, play.now(harm.target)
    theirs = active_on(battle, before)
    if sets_off.defences in ("all", "reactions"):
        harm.target, harm.types = before, types_of(battle, before, theirs)
        if defences := theirs if sets_off.defences == "all" else [me for me in theirs if me.state.passing]:
            defend(harm, defences)

    dealt = _lose_hp(battle, harm, amount, by)
    if dealt:
        _remember(play, harm)
        if not dies_outright(battle, before, dealt) and before.hp == 0:
            hurt_while_down(battle, before, 2 if harm.critical else 1)
        on.hurt.fire(heeding(battle, play.now(before), on.hurt), harm, dealt)
    report_fainting(play, before)

    outcome = partial(_as_an_outcome, battle, harm, amount, dealt, play.now(before).fainted and not before.fainted)
    if then:
        then(dealt)
    if sets_off.abilities:
        on.struck.fire((me for me in theirs if not move_of(play, me.origin)), outcome())
    if harm.source and harm.origin is not Origin.COST and play.now(before).fainted and not before.fainted:
        credit_faint(battle, harm.source, before)
    if sets_off.concentration:
        strain_concentration(battle, before, dealt)
    for guard in guards:
        end(guard, say=False)
    if moment:
        course_of(play).moments.append(Moment(moment, table, lambda: [outcome()], before.key))
    return dealt


def _let_reactions_come_first(battle: Battle, who: Combatant, moment: str) -> list[Active]:
    """Return what they have given the row, which is for this damage alone."""
    was = battle.play.now(who)
    if not course_of(battle.play).react_at(moment):
        return []
    return [me for me in lasting_on(battle, who) if me.state.passing and me.id not in Fighter.of(was).effects]


def _heard(harm: Harm) -> Heard:
    if harm.target.side == "party":
        return Heard(harm.multiplier)
    matchup = replace(harm, modifiers=as_known(harm.modifiers)).multiplier or harm.multiplier
    if harm.rolled is None or not (harm.source and harm.source.side == "party"):
        return Heard(matchup)
    amount = harm.rolled if is_disguised(harm.target) else int(harm.rolled * matchup)
    return Heard(matchup, f"{amount} {harm.type}".rstrip())


def _lose_hp(battle: Battle, harm: Harm, amount: int, by: str) -> int:
    play, before = battle.play, battle.play.now(harm.target)
    if not harm.multiplier:
        players = no_effect_on(before) if harm.move and harm.is_shrugged_off else ()
        play.say(f"{before.name} takes nothing{f' from {by}' if by else ''}: it is {harm.matchup}.", players)
        heal(battle, before, int(int(amount * harm.type_multiplier) * harm.absorbed), harm.immunity)
        return 0
    dealt, working = harm.gets_through(battle, amount)
    if harm.past_temp_hp:
        play.edit(before, temp_hp=0)
    lose_hp(play, before, dealt, harm.type, by, ", ".join(working), None if play.terse else _heard(harm))
    if harm.past_temp_hp:
        play.edit(before, temp_hp=before.temp_hp)
    return dealt


def _remember(play: Play, harm: Harm) -> None:
    if not play.encounter.round:
        return
    memory, place = Memory.of(play.now(harm.target)), play.encounter.turn_position
    source = harm.source.key if harm.source else 0
    Memory.tally(
        play,
        harm.target,
        hurt_by=memory.hurt_by if source in memory.hurt_by else (*memory.hurt_by, source),
        hurt_at=(play.encounter.round, place) if place else None,
        hurt_type=harm.type if harm.type and harm.is_a_blow else memory.hurt_type,
    )


def _as_an_outcome(battle: Battle, harm: Harm, amount: int, dealt: int, fainted: bool) -> Outcome:
    """Abilities and reactions know damage as what a use did."""
    use = Use(battle.play, battle, NOBODY, _HIT, [harm.target], Needs(battle.play), kind="hit", damaging=True)
    strike = Strike(use, harm.target, 0, "auto", harm.type, "", "damage", harm.modifiers, harm=harm)
    outcome = Outcome(strike, bool(harm.multiplier), struck=True, hits=1, rolled=amount, dealt=dealt, fainted=fainted)
    use.outcomes.append(outcome)
    return outcome


def credit_faint(battle: Battle, by: Combatant, who: Combatant) -> None:
    """Let a row's effects answer its having made another faint, once however that came about."""
    felling = battle.play.table.get(by.key)
    if felling and is_present(felling) and who.key not in battle.felled:
        battle.felled.add(who.key)
        on.felling.fire(active_on(battle, felling), who)


def hurt(battle: Battle, harm: Harm, amount: int, by: str) -> int:
    """Deal damage that a rule brings on the way, unless its target is down or has no HP to lose."""
    who = battle.play.now(harm.target)
    if amount <= 0 or who.fainted:
        return 0
    if who.hp is None:
        battle.leave(f"{who.name} has no hp=, so it did not take {amount}{f' from {by}' if by else ''}.")
        return 0
    return deal(battle, harm, amount, by)


def hurts(me: Active, who: Combatant, amount: int, type: str = "", is_rolled: bool = False) -> int:
    """Have an effect deal damage. If it `is_rolled`, no figure of its target's has a part in it."""
    origin, source = (Origin.FEATURE, me.owner) if me.is_feature else (Origin.LINGERING, me.source)
    harm = Harm(origin, who, type, source=source, cause=me.origin, rolled=amount if is_rolled else None)
    return hurt(me.battle, harm, amount, name_to_show(me, who))
