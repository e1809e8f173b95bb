"""What a row holds by concentrating, and the end of that."""

from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.engine.changes.ending import end, end_summoned
from rules.poke5e.engine.effects.carried import effect_name
from rules.poke5e.engine.effects.census import every_lasting
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.sheets import Battlefield, Fighter
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Use


def held_by(battle: Battle, who: Combatant) -> list[Active]:
    """The effects, on anyone, that last only while this row concentrates."""
    return every_lasting(battle, lambda key, state: state.concentration and state.by == who.key)


def concentrate_anew(use: Use) -> None:
    """Make way for a move that takes concentration. Used again, it keeps its hold on its user and targets alone."""
    if Fighter.of(use.play.now(use.user)).concentrating != use.move.id:
        end_concentration(use.battle, use.user)
        return
    kept = {who.key for who in (use.user, *use.targets)}
    for me in held_by(use.battle, use.user):
        if me.who.key not in kept:
            end(me)


def end_concentration(battle: Battle, who: Combatant, say: bool = True) -> None:
    play = battle.play
    id = Fighter.of(play.now(who)).concentrating
    if id is None:
        return
    Fighter.edit(play, who, concentrating=None)
    if say:
        name = effect_name(play, id)
        play.say(f"{who.name} stops concentrating on {name}.", public("{} stops concentrating on {}.", who, name))
    for me in held_by(battle, who):
        end(me, say=bool(me.effect.holds_status))
    for group, one in Battlefield.of(play.encounter).summoned.items():
        if one.state.concentration and one.state.by == who.key:
            end_summoned(play, group)
