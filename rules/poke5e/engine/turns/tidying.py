"""After every line: what has lost its cause ends, and those who have come out set off their effects."""

from msgspec import Struct
from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.concentration import end_concentration, held_by
from rules.poke5e.engine.changes.dying import is_dead
from rules.poke5e.engine.changes.ending import end, end_summoned, store
from rules.poke5e.engine.changes.saves import OwedRolls, owed_rolls
from rules.poke5e.engine.effects.active import active_on, giving_trait
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.census import handling, has_ability, is_fighting, is_present, may_lapse, own_effects
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.figures import score
from rules.poke5e.engine.effects.registry import effect_called
from rules.poke5e.engine.effects.sheets import Battlefield, Fighter, Memory, origin_of
from rules.poke5e.engine.records.battle import Battle


def _source_has_left(me: Active) -> bool:
    return not is_present(me.source) and not me.play.table.is_parked(me.state.by)


def _has_lost_its_cause(me: Active) -> bool:
    effect = me.effect
    if effect.holds_status and not me.who.has(effect.holds_status):
        return True
    if (effect.ends_with_source or me.state.concentration) and _source_has_left(me):
        return True
    if me.state.concentration and me.source and not Fighter.of(me.source).concentrating:
        return True  # It stopped while this fight was parked.
    return bool(effect.ends_when and effect.ends_when(me))


def _tidy_effects(battle: Battle, who: Combatant) -> None:
    for me in lasting_on(battle, who):
        if not is_present(me.who):
            if not me.effect.lasts_past_fight:
                end(me, say=False)
        elif _has_lost_its_cause(me):
            end(me)
        elif me.state.timed_by and not is_fighting(battle.play.table, battle.play.table.get(me.state.timed_by)):
            store(battle.play, who, me.id, replace(me.state, timed_by=None, fresh=False))


def _still_holds_something(battle: Battle, who: Combatant) -> bool:
    play = battle.play
    summoned = (one.state for one in Battlefield.of(play.encounter).summoned.values())
    return bool(held_by(battle, who)) or any(state.concentration and state.by == who.key for state in summoned)


def _tidy_sheet(battle: Battle, who: Combatant) -> None:
    play, who = battle.play, battle.play.now(who)
    fighter = Fighter.of(who)
    if fighter.concentrating:
        if not is_present(who) or giving_trait(battle, who, "helpless"):
            end_concentration(battle, who, say=is_present(who))
        elif not _still_holds_something(battle, who):
            end_concentration(battle, who, say=False)
    for me in own_effects(battle, who) if fighter.statuses else ():
        if me.kind == "status" and me.effect.ends_when and me.effect.ends_when(me):
            drop_statuses(play, who, [me.id], say=is_present(who))
    if not all(map(play.now(who).has, fighter.statuses)):
        Fighter.edit(play, who, statuses={id: one for id, one in fighter.statuses.items() if play.now(who).has(id)})
    if (fighter.successes or fighter.failures) and who.hp != 0:
        if is_dead(who):
            play.say(f"{who.name} was dead, and this brings it back.", topic="aside")
        Fighter.edit(play, who, successes=0, failures=0)


def _tidy_owed(play: Play) -> None:
    queue = owed_rolls(play)
    kept = []
    for owed in queue:
        who = play.table.get(owed.key)
        if who is None or not is_present(who):
            if who and owed.kind == "save":
                play.say(f"{who.name}'s save against {owed.name} is dropped, with whatever waited on it.")
            continue
        fighter = Fighter.of(who)
        lapsed = owed.effect not in fighter.effects if owed.kind == "check" else not fighter.concentrating
        if owed.kind == "save" or not lapsed:
            kept.append(owed)
    if len(kept) < len(queue):
        OwedRolls.edit_encounter(play, queue=tuple(kept))


def _tidy_summoned(play: Play) -> None:
    """What an onlooker's ability brought ends too, and is brought again if it joins the fight."""
    for group, one in Battlefield.of(play.encounter).summoned.items():
        by = play.table.get(one.state.by)
        held = one.state.concentration or (one.effect and effect_called(one.effect).ends_with_source)
        if one.tag not in play.encounter.scene or (held and not is_present(by)):
            end_summoned(play, group)
        elif by and play.table.sits_out(by) and has_ability(play, by, one.cause or origin_of(one.effect)):
            end_summoned(play, group)
            Memory.tally(play, by, entered=tuple(id for id in Memory.of(by).entered if id != one.cause))


def _battle_has_begun(table: Table) -> bool:
    return bool(table.encounter.round) or len({who.side for who in table.out if table.is_seen(who)}) > 1


def _has_yet_to_enter(battle: Battle, who: Combatant) -> bool:
    return any(me.effect.handles(on.enter) and me.id not in Memory.of(who).entered for me in own_effects(battle, who))


def _enter(battle: Battle) -> None:
    """The slowest go first, so that the fastest has the last word on the weather."""
    play = battle.play
    present = (who for who in handling(play, on.enter) if is_fighting(play.table, who) and play.table.is_seen(who))
    rows = [who for who in present if _has_yet_to_enter(battle, who)]
    if not rows or not _battle_has_begun(play.table):
        return
    for who in sorted(rows, key=lambda who: score(battle, Needs(play), who, "dex")):
        for me in active_on(battle, play.now(who)):
            entered = Memory.of(play.now(who)).entered
            if me.effect.handles(on.enter) and me.owner.key == who.key and me.id not in entered:
                Memory.tally(play, who, entered=(*entered, me.id))
                on.enter.fire([me])


class _Tidied(Struct, frozen=True):
    """What the latest tidying found. It stands for as long as the rows stand as they did, and so does the field."""

    scene: tuple[str, ...]
    field: object
    may_lapse: list[int]  # The keys of those with an effect that could end even so.
    may_enter: bool


def _has_lapsed(battle: Battle, keys: list[int]) -> bool:
    for key in keys:
        for me in own_effects(battle, battle.play.table.combatants[key]):
            if me.effect.ends_when and me.effect.ends_when(me):
                return True
    return False


def _tidy_rows(battle: Battle) -> _Tidied:
    play = battle.play
    before = None
    while play.table is not before:  # One ending can bring another.
        before = play.table
        _tidy_summoned(play)
        fighters = [who for who in before.combatants.values() if Fighter.slot in who.sheets]
        for who in fighters:
            _tidy_effects(battle, who)
        for who in fighters:
            _tidy_sheet(battle, who)
    lapsing = [key for key in may_lapse(play) if Fighter.slot in before.combatants[key].sheets]
    may_enter = any(_has_yet_to_enter(battle, who) for who in handling(play, on.enter) if is_present(who))
    tidied = _Tidied(play.encounter.scene, play.encounter.sheets.get(Battlefield.slot), lapsing, may_enter)
    play.table.derived[_Tidied] = tidied
    return tidied


def tidy(battle: Battle) -> None:
    """Doing this twice changes nothing more."""
    play, table = battle.play, battle.play.table
    if table is battle.tidied:
        return
    tidied: _Tidied | None = table.derived.get(_Tidied)
    if (
        tidied is None
        or tidied.scene is not table.encounter.scene
        or tidied.field is not table.encounter.sheets.get(Battlefield.slot)
        or (tidied.may_lapse and _has_lapsed(battle, tidied.may_lapse))
    ):
        tidied = _tidy_rows(battle)
    if OwedRolls.slot in play.table.encounter.sheets:
        _tidy_owed(play)
    battle.tidied = play.table
    if tidied.may_enter:
        _enter(battle)
