"""Bringing a weather or a terrain."""

from msgspec.structs import replace

from rules.common.scene import set_scene
from rules.common.turns.order import turn_of
from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.sheets import Battlefield, EffectState, Fighter, Summoned
from rules.poke5e.engine.effects.weather import GROUPS
from rules.poke5e.engine.records.battle import Battle
from rules.text.words import counted


def _fixed_by(battle: Battle, group: str) -> Active | None:
    effects = (me for who in battle.play.table.out if is_present(who) for me in active_on(battle, who))
    return next((me for me in effects if f"fixes-{group}" in me.effect.traits), None)


def summon(
    battle: Battle, by: Combatant, tag: str, cause: str, state: EffectState, effect: str = "", insists: bool = False
) -> None:
    """Bring a weather or a terrain. It counts down at its summoner's place in the order."""
    play, group, name = battle.play, GROUPS[tag], tag.replace("-", " ")
    if not insists and (fixed := _fixed_by(battle, group)):
        play.say(f"{fixed.name} keeps the {group} as it is.")
        return
    rounds = state.rounds and state.rounds + sum(more for _, more in on.summoning.answers(active_on(battle, by), tag))
    turn = turn_of(play.table, by.key)
    state = replace(state, by=by.key, rounds=rounds, fresh=not play.encounter.round)
    summoned = Summoned(tag, state, effect, turn.position if turn else None, cause, play.encounter.round)
    Battlefield.edit_encounter(play, summoned={**Battlefield.of(play.encounter).summoned, group: summoned})
    set_scene(play, [tag])
    if state.concentration:
        Fighter.edit(play, by, concentrating=cause)
    lasts = f" for {counted(rounds, 'round')}" if rounds else ""
    play.say(f"The {group} is {name}{lasts}.", public("The {} is {}.", group, name))
