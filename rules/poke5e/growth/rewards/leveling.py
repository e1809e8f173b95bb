"""Gaining a level, for a Pokémon or a trainer."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.common.dues import mark
from rules.common.roster.who import Rows, subject
from rules.engine.needs import Needs
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import ROLL, Command, command
from rules.grammar.proposals import propose
from rules.model.log import public_if_party
from rules.model.state import Combatant, Mark
from rules.poke5e.editions import Edition
from rules.poke5e.growth.bonding import follow_max_sr
from rules.poke5e.growth.changes import say_changes
from rules.poke5e.growth.fields.gains import follow_talents
from rules.poke5e.growth.fields.hit_points import average, move_max_hp, need_hit_die, stays_at_one
from rules.poke5e.growth.fields.moves import offer_moves
from rules.poke5e.growth.fields.points import give_level_points
from rules.poke5e.growth.rewards.features import level_trainer
from rules.poke5e.growth.species.conditions import ready_for
from rules.poke5e.growth.species.stat_blocks import fill_skills
from rules.poke5e.growth.tables import POINT_LEVELS, TOP_LEVEL
from rules.poke5e.last_level import Gained, note_level
from rules.poke5e.levels import level_for
from rules.poke5e.sheet import Stats, modifier
from rules.poke5e.training import Counted
from rules.text.refusal import Refusal
from rules.text.words import signed


def _gain_hp(edition: Edition, play: Play, who: Combatant, face: int | None) -> str:
    """Return the working. `who` is the row as it was."""
    follow_talents(play, who)
    if who.max_hp is None or stays_at_one(Stats.of(who).growth):
        return ""
    die, need = need_hit_die(edition, who), Needs(play)
    con = modifier(need, who, "con")
    need.met()
    if face is not None and not 1 <= face <= die:
        raise Refusal(f"{who.name}'s hit die is a d{die}, which cannot show {face}: type a face from 1 to {die}.")
    gain = max((face or average(die)) + con, 1)
    move_max_hp(play, who, gain)
    on_the_die = f"{face} on the d{die}" if face else f"{average(die)} for a d{die}"
    loyal = Counted.of(play.now(who)).hp - Counted.of(who).hp
    by_loyalty = f", {signed(loyal)} loyalty" if loyal else ""
    return f", with {gain + loyal} more HP ({on_the_die}, {signed(con)} CON{by_loyalty})"


def _gain_level(edition: Edition, play: Play, who: Combatant, face: int | None) -> None:
    """`face` is the real hit die. Without it the level gives the die's average."""
    before = play.now(who)
    if before.level is None:
        raise play.missing([(before, "lv")])
    if before.level == TOP_LEVEL:
        raise Refusal(f"{before.name} is at level {TOP_LEVEL}, which is the top: name another.")
    play.edit(before, level=before.level + 1)
    working = _gain_hp(edition, play, before, face)
    who = play.now(before)
    seen = public_if_party(who, "{} reaches level {}.", str(who.level))
    play.say(f"{who.name} reaches level {who.level}{working}.", seen, "level")
    if who.is_trainer:
        level_trainer(play, before)
    elif who.level in POINT_LEVELS:
        give_level_points(edition, play, who, before.level + 1)
    fill_skills(play, who)
    say_changes(edition, play, before)
    follow_max_sr(play, who)
    if not who.is_trainer:
        note_level(play, who, Gained(before.level + 1, by_average=face is None))
    may_evolve = who.place != "pc" and ready_for(play, who)
    offer_moves(play, who, since=before, opening="If it does not evolve, it" if may_evolve else "It")
    if may_evolve:
        mark(play, Mark("evolve", who.key))


def _level(edition: Edition, play: Play, who: Rows, roll: Sequence[int] = ()) -> None:
    if roll and len(roll) != len(who):
        raise Refusal(f"A level takes one hit die each: type {len(who)} in roll=, or leave it out for the average.")
    for index, one in enumerate(who):
        _gain_level(edition, play, one, roll[index] if roll else None)


def level_command(edition: Edition) -> Command:
    help = "Gain a level, with the hit die's average or the real die"
    return command("level", help, "level 2 roll=4", subject(), ROLL)(partial(_level, edition))


def dues(play: Play) -> Iterator[Due]:
    for who in play.table.combatants.values():
        if who.side != "party" or who.is_trainer or who.level is None:
            continue
        earned = level_for(Stats.of(who).xp or 0)
        if earned > who.level:
            yield Due(
                "level", who, f"{who.name} has the XP for level {earned}", (propose("level", [who]),), str(earned)
            )
