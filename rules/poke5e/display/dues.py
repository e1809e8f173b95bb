"""What a battle is waiting for: players' saves, charged moves and death saves."""

from collections.abc import Iterator

from rules.common.dues import marked
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.proposals import Blank, propose
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.dying import death_due, is_dead, is_dying, tally
from rules.poke5e.engine.changes.saves import Owed, OwedRolls, is_cause_known, owed_rolls
from rules.poke5e.engine.effects.census import every_lasting, handling, is_present, own_effects
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.d20 import roll_name
from rules.poke5e.engine.turns.upkeep import owed_roll, upkeep_dues
from rules.poke5e.sheet import ABILITIES
from rules.text.words import a


def _owed_due(play: Play, who: Combatant, owed: Owed, count: int) -> Due:
    roll = roll_name(owed.ability)
    aim = {"save": f"against {owed.name}", "concentration": "to keep concentrating", "check": f"to end {owed.name}"}
    more = f" (and {count - 1} more)" if count > 1 else ""
    told = f"{who.seen_name} owes {a(roll)}" + (f" {aim[owed.kind]}" if is_cause_known(play, owed) else "")
    verb = "save" if owed.ability in ABILITIES else "roll"
    text = f"{who.name} must {verb} {aim[owed.kind]}, {roll.split()[0]} {owed.dc}{more}"
    return Due(owed.kind, who, text, (owed_roll(who),), public=told, blocks=owed.kind == "save")


def _owed_dues(play: Play) -> Iterator[Due]:
    by_row: dict[tuple[str, int], list[Owed]] = {}
    for owed in owed_rolls(play):
        by_row.setdefault((owed.kind, owed.key), []).append(owed)
    for (_, key), queue in by_row.items():
        if who := play.table.get(key):
            yield _owed_due(play, who, queue[0], len(queue))


def _effect_dues(battle: Battle) -> Iterator[Due]:
    for me in every_lasting(battle, lambda key, state: state.charging):
        if not me.state.fresh and not battle.play.table.sits_out(me.who):
            who, aimed = me.who, battle.play.table.get(me.state.target)
            line = propose("use", who, me.origin, [aimed] if aimed and is_present(aimed) else Blank("targets"))
            yield Due("charge", who, f"{who.name} is ready to finish {me.name}", (line,))
    for who in handling(battle.play, on.due):
        if who.place == "out" and not battle.play.table.sits_out(who):
            yield from (due for _, due in on.due.answers(own_effects(battle, who)) if due)


def deaths(play: Play) -> Iterator[Due]:
    return (death_due(who, "took its maximum HP or more past 0") for _, who in marked(play, "death") if is_dead(who))


def _death_saves(battle: Battle) -> Iterator[Due]:
    play = battle.play
    for _, who in marked(play, "dying"):
        if who.place == "out" and is_dying(battle, who):
            text, told = f"{who.name} makes a death save ({tally(who)})", f"{who.seen_name} owes a death save"
            yield Due("dying", who, text, (owed_roll(who),), str(play.encounter.round), told)


def dues(play: Play) -> list[Due]:
    battle, encounter = battle_of(play), play.table.encounter
    raised = [*_owed_dues(play)] if OwedRolls.slot in encounter.sheets else []
    raised += _effect_dues(battle)
    return [*raised, *_death_saves(battle), *upkeep_dues(battle)] if encounter.marks else raised
