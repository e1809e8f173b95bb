"""What effects do as the turn passes, and how they run out."""

from msgspec.structs import asdict, replace

from rules.common.dues import mark
from rules.common.manual import leave_to_gm
from rules.common.turns.owed import comes_round
from rules.game.play import Play
from rules.game.ruleset import Rest
from rules.model.state import Combatant, Mark, Position
from rules.poke5e.battle.reactions.last_move import forget_last_move
from rules.poke5e.battle.reactions.offers import offer_for_upkeep
from rules.poke5e.battle.turns import upkeep
from rules.poke5e.battle.turns.tidying import tidy
from rules.poke5e.effects.active import active_on, affected
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.concentration import end_concentration
from rules.poke5e.effects.changes.dying import is_dying
from rules.poke5e.effects.changes.ending import bearing, end, end_effects, end_summoned, store
from rules.poke5e.effects.changes.saves import repeat_save
from rules.poke5e.effects.effect import Active
from rules.poke5e.effects.sheets import Battlefield, Fighter, Memory, Moment
from rules.poke5e.sheet import Stats

_TURNS_COUNTED = 3
_CLEARED = {"short": ("fight", "short"), "center": ("fight", "short"), "long": ("fight", "short", "long")}


def _timed_by(battle: Battle, who: Combatant) -> list[tuple[Combatant, str]]:
    """The effects, on anyone, that this row's turns count down."""
    return [
        (bearer, one.id)
        for bearer, own in affected(battle.play)
        for one in own
        if one.kind == "move" and one.borne.rounds and (one.borne.timed_by or bearer.key) == who.key
    ]


def _count_down(battle: Battle, who: Combatant, moment: Moment) -> None:
    for bearer, id in _timed_by(battle, who):
        me = bearing(battle, bearer, id)
        if me is None or me.borne.rounds is None:
            continue
        if me.borne.fresh:
            if moment == "start":
                store(battle.play, bearer, id, replace(me.borne, fresh=False))
        elif me.borne.counts_at == moment and me.borne.rounds > 1:
            store(battle.play, bearer, id, replace(me.borne, rounds=me.borne.rounds - 1))
        elif me.borne.counts_at == moment:
            end(me, say=not me.effect.on_expire)
            if me.effect.on_expire:
                me.effect.on_expire(me)


def _has_ended(battle: Battle, me: Active) -> bool:
    """An earlier effect of the same moment may have ended it, as by breaking its source's concentration."""
    if me.kind == "field":
        return me.id not in battle.play.encounter.scene
    return me.kind == "move" and not bearing(battle, me.owner, me.id)


def _set_off(battle: Battle, who: Combatant, moment: Moment) -> None:
    play = battle.play
    for me in active_on(battle, play.now(who)):
        if play.now(who).fainted or _has_ended(battle, me):
            continue
        if hook := me.effect.turn_start if moment == "start" else me.effect.turn_end:
            hook(me)
        if me.effect.repeat_save and me.effect.repeat_save[1] == moment and bearing(battle, who, me.id):
            repeat_save(me, me.effect.repeat_save[0])


def turn_start(play: Play, who: Combatant) -> None:
    battle = Battle(play, is_upkeep=True)
    if (turns := Memory.of(who).turns) < _TURNS_COUNTED and not who.is_trainer:
        Memory.edit(play, who, turns=turns + 1)
    _count_down(battle, who, "start")
    upkeep.turn_start(battle, play.now(who))
    _set_off(battle, who, "start")
    offer_for_upkeep(battle, who)
    tidy(battle)
    leave_to_gm(play, who, battle.manual)


def turn_end(play: Play, who: Combatant) -> None:
    battle = Battle(play, is_upkeep=True)
    upkeep.turn_end(battle, who)
    _set_off(battle, who, "end")
    offer_for_upkeep(battle, who)
    _count_down(battle, who, "end")
    if Memory.slot in who.sheets:
        memory = Memory.of(play.now(who))
        Memory.edit(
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
    leave_to_gm(play, who, battle.manual)


def _count_down_summoned(play: Play, reached: Position, new_round: bool) -> None:
    for group, one in Battlefield.of(play.encounter).summoned.items():
        rounds = one.borne.rounds
        if rounds is None or not comes_round(play.table, one.borne.by, one.position, reached, new_round):
            continue
        if rounds == 1 and not one.borne.fresh:
            end_summoned(play, group)
            continue
        borne = replace(one.borne, rounds=rounds if one.borne.fresh else rounds - 1, fresh=False)
        summoned = Battlefield.of(play.encounter).summoned
        Battlefield.edit_encounter(play, summoned={**summoned, group: replace(one, borne=borne)})


def order_passes(play: Play, after: Position | None, reached: Position, new_round: bool) -> None:
    forget_last_move(play)
    _count_down_summoned(play, reached, new_round)
    battle = Battle(play)
    for who in play.table.out:
        if who.hp == 0 and is_dying(battle, who) and comes_round(play.table, who.key, None, reached, new_round):
            mark(play, Mark("dying", who.key))
    tidy(battle)


def _refresh(play: Play, who: Combatant, *cleared: str) -> None:
    used = Fighter.of(play.now(who)).used
    Fighter.edit(play, who, used={name: count for name, count in used.items() if name.split(":")[0] not in cleared})


def fight_ends(play: Play) -> None:
    battle = Battle(play)
    for who in [who for who in play.table.combatants.values() if who.side == "party"]:
        for me in active_on(battle, play.now(who)):
            if me.effect.on_fight_end:
                me.effect.on_fight_end(me)
        end_concentration(battle, who, say=False)
        end_effects(battle, who, lambda me: not me.effect.lasts_past_fight, say=False)
        _refresh(play, who, "fight")
        Memory.edit(play, who, **asdict(Memory()))
        Stats.edit(play, who, grace={})


def rests(play: Play, who: Combatant, rest: Rest) -> None:
    battle = Battle(play)
    if who.place == "pc":
        end_effects(battle, who, lambda me: True, say=False)  # One may have something to give back.
        Fighter.edit(play, who, concentrating=None)
        _refresh(play, who, *_CLEARED[rest])
        return
    for me in active_on(battle, who):
        if me.effect.on_rest:
            me.effect.on_rest(me, rest)
    end_concentration(battle, who, say=False)
    end_effects(battle, who, lambda me: rest == "long" or not me.effect.lasts_past_fight, say=False)
    _refresh(play, who, *_CLEARED[rest])
    Stats.edit(play, who, grace={})
