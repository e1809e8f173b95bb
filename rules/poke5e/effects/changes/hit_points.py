"""Damage, healing and fainting as the battle's rules deal them, with all that each sets off."""

from rules.common.health.hit_points import knock_out, lose_hp, report_fainting, restore
from rules.game.play import Play
from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.effects.active import active_on, is_present, own_effects
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.dying import hurt_while_down
from rules.poke5e.effects.changes.saves import strain_concentration
from rules.poke5e.effects.changes.statuses import relieve
from rules.poke5e.effects.effect import Active
from rules.poke5e.effects.figures import defend, types_of
from rules.poke5e.effects.records.harm import Harm
from rules.poke5e.effects.sheets import Memory


def heal(battle: Battle, who: Combatant, amount: int, by: str = "", revives: bool = False) -> int:
    """Restore HP, and return how much. One that has fainted gets none unless it `revives`."""
    play, who = battle.play, battle.play.now(who)
    if amount <= 0 or (who.fainted and not revives):
        return 0
    if who.hp is None:
        battle.manual.append(f"{who.name} has no hp=, so it did not regain {amount}.")
        return 0
    if stopped := next((me for me in active_on(battle, who) if me.effect.stops_healing), None):
        play.say(f"{stopped.name} keeps {who.name} from healing.")
        return 0
    if who.fainted:  # `faint` leaves a row's HP as it was, but it comes back from 0.
        who = play.edit(who, hp=0)
    had = who.hp or 0
    restore(play, who, amount, by)
    return (play.now(who).hp or 0) - had


def give_temp_hp(battle: Battle, who: Combatant, amount: int) -> None:
    who = battle.play.now(who)
    who = battle.play.edit(who, temp_hp=max(who.temp_hp, amount))
    what = f"has {who.temp_hp} temporary HP"
    battle.play.say(f"{who.name} {what}.", public("{} {}.", who, what) if who.side == "party" else ())


def make_faint(battle: Battle, who: Combatant) -> None:
    """Drop a row to 0 HP with no damage."""
    who = battle.play.now(who)
    if who.hp is not None:
        battle.play.edit(who, hp=0, temp_hp=0)
    knock_out(battle.play, who)


def credit_faint(battle: Battle, by: Combatant, who: Combatant) -> None:
    """Let a row's effects answer its having made another faint, once however that came about."""
    felling = battle.play.table.get(by.key)
    if felling and is_present(felling) and who.key not in battle.felled:
        battle.felled.add(who.key)
        for me in active_on(battle, felling):
            if me.effect.on_felling:
                me.effect.on_felling(me, who)


def _remember(play: Play, who: Combatant, harm: Harm) -> None:
    memory, source, place = Memory.of(who), harm.source.key if harm.source else 0, play.encounter.turn_position
    by = memory.hurt_by if source in memory.hurt_by else (*memory.hurt_by, source)
    at = (play.encounter.round, place) if place else None
    type = harm.type if harm.type and not harm.reason else memory.hurt_type
    if (by, at, type) != (memory.hurt_by, memory.hurt_at, memory.hurt_type):
        Memory.edit(play, who, hurt_by=by, hurt_at=at, hurt_type=type)


def after_damage(battle: Battle, before: Combatant, harm: Harm, dealt: int, failures: int = 1) -> None:
    """What any damage sets off, but for the concentration save."""
    play = battle.play
    battle.taken.add((before.key, harm.type))
    if harm.type == "fire":
        relieve(battle, before, ["frozen"])
    if play.encounter.round:
        _remember(play, play.now(before), harm)
    if before.hp == 0:
        hurt_while_down(battle, before, failures)
    who = play.now(before)
    if any(one.effect.when_hurt for one in own_effects(play, who)):
        for me in active_on(battle, who):
            if me.effect.when_hurt:
                me.effect.when_hurt(me, harm, dealt)


def through_defences(battle: Battle, harm: Harm, amount: int) -> tuple[int, str]:
    """Return what gets through a row's defences, and its working."""
    dealt, working = harm.settle(battle, amount)
    return dealt, ", ".join(working)


def absorb(battle: Battle, harm: Harm, amount: int) -> None:
    """Heal a row by its share of damage that it absorbs."""
    heal(battle, harm.target, int(int(amount * harm.type_multiplier) * harm.absorbed), harm.immunity)


def harm_to(battle: Battle, who: Combatant, type: str, source: Combatant | None = None, reason: str = "") -> Harm:
    """Damage that is no move's strike, with the row's defences against it."""
    effects = active_on(battle, who)
    return defend(Harm(who, type, types_of(battle, who, effects), source, reason=reason), effects)


def deal(battle: Battle, harm: Harm, amount: int, by: str = "", failures: int = 1) -> int:
    """Put damage through a row's defences and take it off its HP. Return what it was after those."""
    play, before = battle.play, battle.play.now(harm.target)
    is_plain = harm.is_plain
    dealt, working = (amount, "") if is_plain else through_defences(battle, harm, amount)
    if not (is_plain or harm.multiplier):
        players = public("It has no effect on {}.", before) if harm.move and harm.is_shrugged_off else ()
        play.say(f"{before.name} takes nothing{f' from {by}' if by else ''}: it is {harm.matchup}.", players)
        absorb(battle, harm, amount)
        return 0
    lose_hp(play, play.edit(before, temp_hp=0) if harm.past_temp_hp else before, dealt, harm.type, by, working)
    if harm.past_temp_hp:
        play.edit(play.now(before), temp_hp=before.temp_hp)
    if dealt:
        after_damage(battle, before, harm, dealt, failures)
    report_fainting(play, before)
    return dealt


def hurt(
    battle: Battle, who: Combatant, amount: int, type: str, by: str, source: Combatant | None = None, reason: str = ""
) -> int:
    """Deal damage that is no move's strike: over time, from recoil, from an ability. `type` is "" for typeless."""
    who = battle.play.now(who)
    if amount <= 0 or who.fainted:
        return 0
    if who.hp is None:
        battle.manual.append(f"{who.name} has no hp=, so it did not take {amount}{f' from {by}' if by else ''}.")
        return 0
    dealt = deal(battle, harm_to(battle, who, type, source, reason), amount, by)
    if source and battle.play.now(who).fainted:
        credit_faint(battle, source, who)
    strain_concentration(battle, who, dealt)
    return dealt


def _cause(me: Active, who: Combatant) -> str:
    """An effect's name, which players would see. The GM alone hears that of a hidden row's."""
    giver = me.source if me.kind == "move" else me.owner
    if me.kind != "field" and giver and giver.hidden and not who.hidden:
        me.play.say(f"{giver.name}'s {me.name} acts on {who.name}.")
        return ""
    return me.name


def hurts(me: Active, who: Combatant, amount: int, type: str = "") -> int:
    """Have an effect deal damage."""
    source = me.source if me.kind in ("move", "field") else me.owner
    return hurt(me.battle, who, amount, type, _cause(me, who), source, me.origin)


def heals(me: Active, who: Combatant, amount: int) -> int:
    """Have an effect heal. At full HP it says nothing."""
    who = me.play.now(who)
    if who.hp == who.max_hp:
        return 0
    return heal(me.battle, who, amount, _cause(me, who))
