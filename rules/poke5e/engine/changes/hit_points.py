"""Healing, temporary HP and outright fainting, as the battle's rules bring them."""

from rules.common.health.hit_points import knock_out, restore
from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.active import giving_trait, heeding
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Use


def heal(battle: Battle, who: Combatant, amount: int, by: str = "", revives: bool = False) -> int:
    """Restore HP, and return how much. One that has fainted gets none unless it `revives`."""
    play, who = battle.play, battle.play.now(who)
    if amount <= 0 or (who.fainted and not revives):
        return 0
    if who.hp is None:
        battle.leave(f"{who.name} has no hp=, so it did not regain {amount}.")
        return 0
    if stopped := giving_trait(battle, who, "unhealable"):
        play.say(f"{stopped.name} keeps {who.name} from healing.")
        return 0
    if who.fainted:  # `faint` leaves a row's HP as it was, but it comes back from 0.
        who = play.edit(who, hp=0)
    had = who.hp or 0
    restore(play, who, amount, by)
    return (play.now(who).hp or 0) - had


def more_healing(use: Use, who: Combatant) -> list[tuple[Active, int]]:
    """What a trainer's effects add as an item from their bag, or a talent of theirs, heals a row."""
    if use.kind not in ("bag", "talent"):
        return []
    return list(on.heals_more.answers(heeding(use.battle, use.user, on.heals_more), use, who))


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


def name_to_show(me: Active, who: Combatant) -> str:
    """An effect's name, which players would see. The GM alone hears that of a hidden row's."""
    giver = me.source if me.kind == "move" else me.owner
    if me.kind != "field" and giver and giver.hidden and not who.hidden:
        me.play.say(f"{giver.name}'s {me.name} acts on {who.name}.")
        return ""
    return me.name


def heals(me: Active, who: Combatant, amount: int) -> int:
    """Have an effect heal. At full HP it says nothing."""
    who = me.play.now(who)
    if who.hp == who.max_hp:
        return 0
    return heal(me.battle, who, amount, name_to_show(me, who))
