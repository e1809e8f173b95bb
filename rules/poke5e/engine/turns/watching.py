"""Answering what a line has changed: who has fainted, who has left, and the effects that watch for changes."""

from collections.abc import Sequence

from msgspec.structs import asdict

from rules.common.health.statuses import drop_statuses
from rules.common.turns.owed import acting
from rules.common.turns.spent import spend
from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.statuses import condition_of
from rules.poke5e.engine.effects.active import active_on, giving_trait
from rules.poke5e.engine.effects.census import handling, is_fighting
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.effects.talents import has_talent
from rules.poke5e.engine.reactions.offers import offer_for_switch
from rules.poke5e.engine.records.battle import Battle, battle_of


def _refuse_if_trapped(battle: Battle, before: Table, old: Combatant, new: Combatant) -> None:
    play = battle.play
    if old.fainted or Memory.of(new).let_go or old.owner != new.owner or before.encounter.key != play.encounter.key:
        return
    effects = active_on(battle_of(Play(play.game, before, play.data)), old)
    trap = next((me for me in effects if "trapped" in me.effect.traits), None)
    escapes = new.place == "fled" and any("escapes" in me.effect.tags for me in effects)
    if trap and not escapes and not any("freed" in me.effect.traits for me in effects):
        play.forbid(f"{trap.name} keeps {old.name} from leaving")


def _end_statuses(battle: Battle, who: Combatant, event: str) -> None:
    ended = [one.id for one in who.statuses if event in condition_of(battle, one.id).ends_on]
    drop_statuses(battle.play, who, ended, say=False)


def _charge_for_switching(play: Play, recalled: Combatant) -> None:
    """It takes the trainer's action, on their own turn and unless the Pokémon has fainted."""
    trainer = next((who for who in acting(play.table) if who.key == recalled.owner), None)
    if trainer is None or recalled.fainted:
        return
    if quick := giving_trait(battle_of(play), trainer, "switches-quickly"):
        end(quick, say=False)
    else:
        spend(play, trainer, "action")


def _left(battle: Battle, before: Table, old: Combatant, new: Combatant) -> None:
    play = battle.play
    _refuse_if_trapped(battle, before, old, new)
    if old.owner and new.place == "benched":
        _end_statuses(battle, new, "recall")
        _charge_for_switching(play, new)
        if not new.fainted:
            on.recall.fire(active_on(battle, play.now(new)))
    Memory.tally(play, new, **asdict(Memory(tried=Memory.of(new).tried)))


def tell_watchers(battle: Battle, before: Table, changed: Sequence[int]) -> None:
    play = battle.play
    watchers = [who for who in handling(play, on.after_line) if is_fighting(play.table, who)]
    changes = list(play.changed_rows(before, changed)) if watchers else []
    for who in watchers:
        on.after_line.fire(active_on(battle, play.now(who)), changes)


def _remind_of_one_out(battle: Battle, new: Combatant) -> None:
    table = battle.play.table
    trainer = table.get(new.owner)
    others = [one for one in table.team(trainer) if one.place == "out" and one.key != new.key] if trainer else []
    has_two = bool(others) and has_talent(battle.play, trainer, "best-friends")
    if len(others) > has_two and battle.edition.one_out_at_once:
        line, most = f"recall {others[0].number}", "two" if has_two else "one"
        battle.play.say(f"A trainer has {most} Pokémon out at once: {line} puts {others[0].name} away.", topic="aside")


def come_and_go(battle: Battle, before: Table, changed: Sequence[int]) -> None:
    for old, new in battle.play.changed_rows(before, changed):
        if old.place != new.place:
            offer_for_switch(battle.play, old, new)
        if old.place == "benched" and new.place == "out":
            _remind_of_one_out(battle, new)
        if new.fainted and not old.fainted:
            _end_statuses(battle, new, "faint")
        for lost in (condition_of(battle, one.id) for one in old.statuses if not new.has(one.id)):
            if lost.on_lost:
                lost.on_lost(battle, battle.play.now(new))
        if old.place == "out" and new.place != "out":
            _left(battle, before, old, new)
