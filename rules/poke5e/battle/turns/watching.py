"""Answering what a line has changed: who has fainted, who has left, and the effects that watch for changes."""

from collections.abc import Sequence

from msgspec.structs import asdict

from rules.common.health.statuses import drop_statuses
from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.poke5e.battle.reactions.offers import offer_for_switch
from rules.poke5e.effects.active import active_on, by_its_sheets, is_present, own_effects
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.builtin.transformations import TRANSFORMATIONS
from rules.poke5e.effects.changes.transforming import lose_transformed_hp
from rules.poke5e.effects.sheets import Memory

_CURED_BY_FAINTING = ("burned", "poisoned", "badly-poisoned")


def _refuse_if_trapped(battle: Battle, before: Table, old: Combatant, new: Combatant) -> None:
    play = battle.play
    if old.fainted or Memory.of(new).let_go or old.owner != new.owner or before.encounter.key != play.encounter.key:
        return
    effects = active_on(Battle(Play(play.game, before, play.data)), old)
    trap = next((me for me in effects if me.effect.traps), None)
    escapes = new.place == "fled" and any("escapes" in me.effect.tags for me in effects)
    if trap and not escapes and not any(me.effect.frees for me in effects):
        play.forbid(f"{trap.name} keeps {old.name} from leaving")


def _fell(battle: Battle, who: Combatant) -> None:
    drop_statuses(battle.play, who, (*_CURED_BY_FAINTING, *TRANSFORMATIONS), say=False)


def _left(battle: Battle, before: Table, old: Combatant, new: Combatant) -> None:
    play = battle.play
    _refuse_if_trapped(battle, before, old, new)
    if old.owner and new.place == "benched":  # Ruling: a recall ends a flinch.
        drop_statuses(play, new, ["flinched"], say=False)
        for me in active_on(battle, play.now(new)):
            if me.effect.on_recall and not new.fainted:
                me.effect.on_recall(me)
    Memory.edit(play, new, **asdict(Memory(tried=Memory.of(new).tried)))


@by_its_sheets
def _watches(play: Play, who: Combatant) -> bool:
    return any(one.effect.after_line for one in own_effects(play, who))


def tell_watchers(battle: Battle, before: Table, changed: Sequence[int]) -> None:
    play = battle.play
    watchers = [who for who in play.table.combatants.values() if _watches(play, who) and is_present(who)]
    changes = list(play.changed_rows(before, changed)) if watchers else []
    for who in watchers:
        for me in active_on(battle, play.now(who)):
            if me.effect.after_line:
                me.effect.after_line(me, changes)


def _remind_of_one_out(battle: Battle, new: Combatant) -> None:
    table = battle.play.table
    trainer = table.get(new.owner)
    others = [one for one in table.team(trainer) if one.place == "out" and one.key != new.key] if trainer else []
    if others and battle.edition.one_out_at_once:
        line = f"recall {others[0].number}"
        battle.play.say(f"A trainer has one Pokémon out at once: {line} puts {others[0].name} away.", topic="aside")


def come_and_go(battle: Battle, before: Table, changed: Sequence[int]) -> None:
    for old, new in battle.play.changed_rows(before, changed):
        if old.place != new.place:
            offer_for_switch(battle.play, old, new)
        if old.place == "benched" and new.place == "out":
            _remind_of_one_out(battle, new)
        if new.fainted and not old.fainted:
            _fell(battle, new)
        lose_transformed_hp(battle, old, new)
        if old.place == "out" and new.place != "out":
            _left(battle, before, old, new)
