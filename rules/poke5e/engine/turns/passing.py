"""What effects do as the turn passes, and how they run out."""

from msgspec.structs import asdict, replace

from rules.common.dues import mark
from rules.common.turns.owed import comes_round
from rules.game.play import Play
from rules.game.ruleset import Rest
from rules.model.state import Combatant, Mark, Position
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.concentration import end_concentration
from rules.poke5e.engine.changes.dying import is_dying
from rules.poke5e.engine.changes.ending import bearing, end, end_effects, end_summoned
from rules.poke5e.engine.changes.saves import repeat_save
from rules.poke5e.engine.changes.statuses import count_down_grace
from rules.poke5e.engine.effects.active import active_on, heeding
from rules.poke5e.engine.effects.census import timed_by
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.sheets import Battlefield, Fighter, Memory, TurnEnd
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.course import course_of
from rules.poke5e.engine.turns.tidying import tidy
from rules.poke5e.engine.turns.upkeep import keep_up
from rules.poke5e.sheet import Stats

_TURNS_COUNTED = 3
_CLEARED = {"short": ("fight", "short"), "center": ("fight", "short"), "long": ("fight", "short", "long")}


def _count_down(battle: Battle, who: Combatant, at: TurnEnd) -> None:
    for one in timed_by(battle, who):
        effects = Fighter.of(one.now).effects
        state = effects.get(one.id)
        if state is None or state.rounds is None or at != ("start" if state.fresh else state.counts_at):
            continue
        if state.fresh or state.rounds > 1:
            state = replace(state, rounds=state.rounds - (not state.fresh), fresh=False)
            Fighter.tally(battle.play, one.who, effects=effects | {one.id: state})
        elif me := bearing(battle, one.who, one.id):
            end(me, say=not me.effect.handles(on.expire))
            on.expire.fire([me])


def _has_ended(battle: Battle, me: Active) -> bool:
    """An earlier effect of the same moment may have ended it, as by breaking its source's concentration."""
    if me.kind == "field":
        return me.id not in battle.play.encounter.scene
    return me.kind == "move" and me.id not in Fighter.of(battle.play.now(me.owner)).effects


def _set_off(battle: Battle, who: Combatant, at: TurnEnd) -> None:
    play = battle.play
    if Stats.of(who).grace:
        count_down_grace(play, who, at)
    if who.statuses:
        keep_up(battle, who, at)
    event = on.TURN_ENDS[at]
    for me in heeding(battle, play.now(who), event):
        if not (event in me.effect.hooks or me.effect.repeat_save) or play.now(who).fainted or _has_ended(battle, me):
            continue
        event.fire([me])
        if me.effect.repeat_save and me.effect.repeat_save[1] == at and bearing(battle, who, me.id):
            repeat_save(me, me.effect.repeat_save[0])


def turn_start(play: Play, who: Combatant) -> None:
    battle = battle_of(play)
    if not who.is_trainer and (turns := Memory.of(who).turns) < _TURNS_COUNTED:
        Memory.tally(play, who, turns=turns + 1)
    _count_down(battle, who, "start")

    _set_off(battle, play.now(who), "start")

    tidy(battle)
    battle.hand_over(who)


def turn_end(play: Play, who: Combatant) -> None:
    battle = battle_of(play)

    _set_off(battle, who, "end")

    _count_down(battle, who, "end")
    if Memory.slot in who.sheets:
        memory = Memory.of(play.now(who))
        Memory.tally(
            play,
            who,
            attacked_last_turn=memory.attacked,
            missed_last_turn=memory.has_missed,
            attacked=False,
            has_missed=False,
            hurt_by=(),
            hurt_type="",
        )
    tidy(battle)
    battle.hand_over(who)


def _count_down_summoned(play: Play, reached: Position, new_round: bool) -> None:
    for group, one in Battlefield.of(play.table.encounter).summoned.items():
        rounds = one.state.rounds
        if rounds is None or not comes_round(play.table, one.state.by, one.position, reached, new_round):
            continue
        if rounds == 1 and not one.state.fresh:
            end_summoned(play, group)
            continue
        state = replace(one.state, rounds=rounds if one.state.fresh else rounds - 1, fresh=False)
        summoned = Battlefield.of(play.encounter).summoned
        Battlefield.edit_encounter(play, summoned={**summoned, group: replace(one, state=state)})


def order_passes(play: Play, after: Position | None, reached: Position, new_round: bool) -> None:
    course_of(play).turn_has_passed = True
    _count_down_summoned(play, reached, new_round)
    battle = battle_of(play)
    for who in play.table.out:
        if who.hp == 0 and comes_round(play.table, who.key, None, reached, new_round) and is_dying(battle, who):
            mark(play, Mark("dying", who.key))
    tidy(battle)


def _refresh(play: Play, who: Combatant, *cleared: str) -> None:
    used = Fighter.of(play.now(who)).used
    Fighter.edit(play, who, used={name: count for name, count in used.items() if name.split(":")[0] not in cleared})


def fight_ends(play: Play) -> None:
    battle = battle_of(play)
    for who in [who for who in play.table.combatants.values() if who.side == "party"]:
        on.fight_end.fire(active_on(battle, play.now(who)))
        end_concentration(battle, who, say=False)
        end_effects(battle, who, lambda me: not me.effect.lasts_past_fight, say=False)
        _refresh(play, who, "fight")
        Memory.tally(play, who, **asdict(Memory()))
        Stats.edit(play, who, grace={})


def rests(play: Play, who: Combatant, rest: Rest) -> None:
    battle = battle_of(play)
    course_of(play).turn_has_passed = True  # Nothing from before it can be answered.
    if who.place == "pc":
        end_effects(battle, who, lambda me: True, say=False)  # One may have something to give back.
        Fighter.edit(play, who, concentrating=None)
        _refresh(play, who, *_CLEARED[rest])
        return
    on.rest.fire(active_on(battle, who), rest)
    end_concentration(battle, who, say=False)
    end_effects(battle, who, lambda me: rest == "long" or not me.effect.lasts_past_fight, say=False)
    _refresh(play, who, *_CLEARED[rest])
    Stats.edit(play, who, grace={})
